// Damaged and oversized files.
import { createHash } from 'node:crypto';
import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { constants, crc32, deflateRawSync, deflateSync } from 'node:zlib';

const MB = 1_000_000;

const noise = (length) => createHash('shake256', { outputLength: length }).update('noise').digest();

function littleEndian(...fields) {
  return Buffer.concat(
    fields.map(([size, value]) => {
      const bytes = Buffer.alloc(size);
      bytes.writeUIntLE(value, 0, size);
      return bytes;
    }),
  );
}

/** Pieces are pairs of a text and how often it repeats. Each is packed once, so a gigabyte costs little to make. */
function packed(pieces) {
  const [blocks, whole] = [[], { size: 0, sum: 0 }];
  for (const [text, times = 1] of pieces) {
    const bytes = Buffer.from(text);
    blocks.push(...Array(times).fill(deflateRawSync(bytes, { finishFlush: constants.Z_FULL_FLUSH })));
    for (let time = 0; time < times; time++) whole.sum = crc32(bytes, whole.sum);
    whole.size += times * bytes.length;
  }
  return { ...whole, data: Buffer.concat([...blocks, deflateRawSync('')]) };
}

function zip(members) {
  const [bodies, directory] = [[], []];
  let offset = 0;
  for (const [path, pieces] of Object.entries(members)) {
    const [name, { size, sum, data }] = [Buffer.from(path), packed(pieces)];
    const method = littleEndian([2, 20], [2, 0], [2, 8], [2, 0], [2, 33]);
    const facts = littleEndian([4, sum], [4, data.length], [4, size], [2, name.length], [2, 0]);
    bodies.push(Buffer.concat([Buffer.from('PK\x03\x04'), method, facts, name, data]));
    directory.push(Buffer.from('PK\x01\x02\x14\0'), method, facts, Buffer.alloc(10), littleEndian([4, offset]), name);
    offset += bodies.at(-1).length;
  }
  const listing = Buffer.concat(directory);
  const end = littleEndian([4, 0], [2, bodies.length], [2, bodies.length], [4, listing.length], [4, offset], [2, 0]);
  return Buffer.concat([...bodies, listing, Buffer.from('PK\x05\x06'), end]);
}

const OFFICE = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const relation = (type, target) => [
  [`<Relationships><Relationship Id="rId1" Type="${OFFICE}/${type}" Target="${target}"/></Relationships>`],
];

function workbook(rows, { dimension = 'A1:B4', strings = [['<sst/>']] } = {}) {
  return zip({
    '_rels/.rels': relation('officeDocument', 'xl/workbook.xml'),
    'xl/_rels/workbook.xml.rels': relation('worksheet', 'worksheets/sheet1.xml'),
    'xl/workbook.xml': [
      [`<workbook xmlns:r="${OFFICE}"><sheets><sheet name="S" sheetId="1" r:id="rId1"/></sheets></workbook>`],
    ],
    'xl/sharedStrings.xml': strings,
    'xl/worksheets/sheet1.xml': [
      [`<worksheet><dimension ref="${dimension}"/><sheetData>`],
      ...rows,
      ['</sheetData></worksheet>'],
    ],
  });
}

const row = (...values) => `<row>${values.map((value) => `<c><v>${value}</v></c>`).join('')}</row>`;
const FEW_ROWS = [Array.from({ length: 24 }, (_, index) => row(index * 1.5, ((index * 7) % 11) / 4)).join('')];
const MEGABYTE = 'a'.repeat(MB);

/** Black, at one bit a pixel, with only the first `rows` of its rows. */
function png(side, rows) {
  const bigEndian = (value) => littleEndian([4, value]).reverse();
  const chunk = (type, ...parts) => {
    const body = Buffer.concat([Buffer.from(type), ...parts]);
    return Buffer.concat([bigEndian(body.length - 4), body, bigEndian(crc32(body))]);
  };
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', bigEndian(side), bigEndian(side), Buffer.from([1, 0, 0, 0, 0])),
    chunk('IDAT', deflateSync(Buffer.alloc(rows * (1 + side / 8)))),
    chunk('IEND'),
  ]);
}

const CONTENTS = {
  'empty.csv': () => '',
  'random-bytes.csv': () => noise(MB),
  'random-bytes.xlsx': () => noise(MB),
  'random-bytes.png': () => noise(MB),
  'truncated.xlsx': () => readFileSync(new URL('../../../data/seasons.xlsx', import.meta.url)).subarray(0, 3000),
  'claims-every-cell.xlsx': () => workbook([FEW_ROWS], { dimension: 'A1:XFD1048576' }),
  'far-corner.xlsx': () => workbook([FEW_ROWS, ['<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>']]),
  'claims-billions-of-strings.xlsx': () =>
    workbook([FEW_ROWS], { strings: [['<sst count="2000000000" uniqueCount="2000000000"></sst>']] }),
  'unpacks-to-a-huge-cell.xlsx': () =>
    workbook([FEW_ROWS, ['<row><c t="inlineStr"><is><t>'], [MEGABYTE, 1500], ['</t></is></c></row>']]),
  'repeats-a-long-string.xlsx': () =>
    workbook([FEW_ROWS, ['<row><c t="s"><v>0</v></c></row>', 5000]], {
      strings: [[`<sst><si><t>${MEGABYTE}</t></si></sst>`]],
    }),
  'endless-line.csv': () => '1.5,'.repeat(10 * MB),
  'endless-quote.csv': () => `a,b\n1,2\n"${'3,4\n'.repeat(3 * MB)}`,
  'too-many-rows.csv': () => `a,b\n${'1,2\n3,5\n'.repeat(2_600_000)}`,
  'too-many-columns.csv': () => `${'1,'.repeat(200_000)}2\n`.repeat(3),
  'claims-a-huge-size.png': () => png(1_000_000, 1),
  'claims-a-large-size.png': () => png(16_000, 1),
  'past-a-gigabyte.csv': () => 'a,b\n1,2\n',
};

/** Gives each file's path. `sound.xlsx` is made as the damaged workbooks are, to show that they fail for their damage. */
export function writeFiles(folder) {
  const write = (name, content) => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
  const damaged = Object.entries(CONTENTS).map(([name, content]) => write(name, content()));
  // The rest is a hole, which takes no disk.
  truncateSync(join(folder, 'past-a-gigabyte.csv'), 1001 * MB);
  return { damaged, sound: write('sound.xlsx', workbook([FEW_ROWS])) };
}
