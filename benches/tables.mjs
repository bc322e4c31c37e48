// Times PCA through the page: from choosing a file, and from a refit.
import assert from 'node:assert/strict';
import { results, settled } from '../tests/browser/page.mjs';
import { inPage } from './browser.mjs';
import { median } from './measure.mjs';
import { ROUNDS, judged, middle, printHead } from './report.mjs';
import { actAndWait } from './waiting.mjs';

export const WAITING = '/dist/#/pca?data=file&scale=0';

export const sized = (rows, columns, more) => ({
  name: `Table of ${rows.toLocaleString('en')} × ${columns.toLocaleString('en')}`,
  rows,
  columns,
  ...more,
});

export const TABLES = [
  sized(1_000, 10, { hasPeer: true }),
  sized(100_000, 50, { hasPeer: true, fileTarget: 3, fitTarget: 5 }),
  sized(5_000, 784, { hasPeer: true, fitTarget: 2 }),
  sized(1_000_000, 50),
  sized(200, 20_000),
];

/** In the page. Five hidden causes and noise, seeded; past 100,000 the rows repeat. A last column may hold one of the letters of `classes`. */
export function makeFile({ rows, columns, classes, seed = 0 }) {
  let state = 20_260_101 + 7919 * seed;
  const draw = () => (state = (state * 48271) % 2147483647) / 2147483647 - 0.5;
  const weights = Array.from({ length: columns }, () => [60, 40, 27, 18, 12].map((size) => size * draw()));
  const row = () => {
    const causes = weights[0].map(() => 4 * draw());
    const cells = weights.map((own) => own.reduce((sum, weight, index) => sum + weight * causes[index], 40 * draw()));
    return `${cells.map((cell) => cell.toFixed(3)).join(',')}${classes ? `,${classes[Math.floor((classes.length * (causes[2] + 2)) / 4)]}` : ''}\n`;
  };
  const block = new Blob([Array.from({ length: Math.min(rows, 100_000) }, row).join('')]);
  const header = `${weights.map((_, column) => `c${column}`).join(',')}${classes ? ',kind' : ''}\n`;
  window.table = new File([header, ...Array(Math.ceil(rows / 100_000)).fill(block)], 'table.csv');
  return window.table.size;
}

export async function openTable(page, table) {
  await settled(page);
  const bytes = await page.evaluate(makeFile, table);
  await page.waitForTimeout(500);
  return { bytes, ...(await page.evaluate(actAndWait, 'choose')) };
}

/** A WebAssembly memory never shrinks, so its size is its peak. */
async function memory(page) {
  const worker = await page.workers()[0].evaluate('ready.then(({ memory }) => memory.buffer.byteLength)');
  return worker + (await page.evaluate(() => window.pageMemory.buffer.byteLength));
}

/** The refit is timed as Standardise goes off, since the peer does not standardise. */
async function timeOwnTable(page, table) {
  const { bytes, time } = await openTable(page, table);
  const [peak, refits] = [await memory(page), []];
  for (let turn = 0; turn < 6; turn++) refits.push(await page.evaluate(actAndWait, 'switch'));
  const size = `${table.rows.toLocaleString('en')} rows, ${table.columns.toLocaleString('en')} columns`;
  assert.ok((await page.locator('.verdict').textContent()).includes(size), `${size} were not all analysed`);
  const variances = table.hasPeer ? (await results(page)).variances : [];
  const [fit, drawn] = ['answer', 'time'].map((key) =>
    median(refits.filter((_, turn) => turn % 2).map((refit) => refit[key])),
  );
  return { bytes, file: time, peak, fit, drawn, variances };
}

async function timePeerTable(page, table, own) {
  await page.waitForFunction(() => window.peer);
  await page.evaluate(makeFile, table);
  await page.waitForTimeout(500);
  const { variances, ...timing } = await page.evaluate(() => window.peer.analyse(window.table));
  variances.forEach((variance, index) =>
    assert.ok(Math.abs(variance / own.variances[index] - 1) < 1e-4, 'the variances differ'),
  );
  return timing;
}

export async function printTables(chosen) {
  printHead(
    'PCA | Size | File to results | uDSV + DruidJS | Ratio | Refit | DruidJS | Ratio | Refit and drawn | Memory',
  );
  for (const table of chosen) {
    const [own, theirs] = [[], []];
    for (let round = 0; round < (table.hasPeer ? ROUNDS : 3); round++) {
      own.push(await inPage(WAITING, (page) => timeOwnTable(page, table)));
      if (table.hasPeer)
        theirs.push(await inPage('/benches/peers/page.html?pca', (page) => timePeerTable(page, table, own[0])));
    }
    const compared = (key, target) => {
      const [ours, peer] = [middle(own, key), middle(theirs, key)];
      const verdict = `${(peer / ours).toFixed(1)}×${target ? ` (${judged(peer / ours, target)})` : ''}`;
      return `${ours.toFixed(0)} ms | ${table.hasPeer ? `${peer.toFixed(0)} ms | ${verdict}` : '|'}`;
    };
    const [peak, asFloats] = [middle(own, 'peak'), 8 * table.rows * table.columns];
    const memory = `${(peak / 1e6).toFixed(0)} MB${asFloats > 1e7 ? `, ${(peak / asFloats).toFixed(2)}×` : ''}`;
    console.log(
      `| ${table.name} | ${(own[0].bytes / 1e6).toFixed(1)} MB | ${compared('file', table.fileTarget)} | ${compared('fit', table.fitTarget)} | ${middle(own, 'drawn').toFixed(0)} ms | ${memory} |`,
    );
  }
}
