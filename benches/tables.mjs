// Times PCA through the page: from choosing a file, from a refit, and from a change of view.
import assert from 'node:assert/strict';
import { results, settled } from '../tests/browser/page.mjs';
import { median } from './measure.mjs';
import { actAndWait } from './waiting.mjs';

const sized = (rows, columns, more) => ({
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

export const VIEW_TABLES = [sized(100_000, 50), sized(1_000_000, 50)].map((table) => ({
  ...table,
  name: table.name.replace('Table', 'Views'),
}));

/** Each follows the one before. */
export const VIEWS = [
  ['Other axes', 'axes=2,4'],
  ['Colour by value', 'colour=3'],
  ['Find a row', 'find=row%20777'],
  ['Loadings', 'view=loadings'],
  ['Variance', 'view=variance'],
  ['Another k', 'view=variance&k=9'],
  ['Data', 'view=data'],
  ['The calculation, by both routes', 'view=steps'],
  ['Fisher', 'view=fisher&colour=51'],
  ['Factor analysis', 'view=factors&k=5'],
  ['Latent variables', 'view=latent'],
  ['Regression', 'view=regression&target=1'],
];

/** In the page. Five hidden causes and noise, seeded; past 100,000 the rows repeat. Three classes may follow as a last column. */
function makeFile({ rows, columns, hasClasses }) {
  let state = 20_260_101;
  const draw = () => (state = (state * 48271) % 2147483647) / 2147483647 - 0.5;
  const weights = Array.from({ length: columns }, () => [60, 40, 27, 18, 12].map((size) => size * draw()));
  const row = () => {
    const causes = weights[0].map(() => 4 * draw());
    const cells = weights.map((own) => own.reduce((sum, weight, index) => sum + weight * causes[index], 40 * draw()));
    return `${cells.map((cell) => cell.toFixed(3)).join(',')}${hasClasses ? `,${'abc'[Math.floor(0.75 * (causes[2] + 2))]}` : ''}\n`;
  };
  const block = new Blob([Array.from({ length: Math.min(rows, 100_000) }, row).join('')]);
  const header = `${weights.map((_, column) => `c${column}`).join(',')}${hasClasses ? ',kind' : ''}\n`;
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
export async function timeOwnTable(page, table) {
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

export async function timePeerTable(page, table, own) {
  await page.waitForFunction(() => window.peer);
  await page.evaluate(makeFile, table);
  await page.waitForTimeout(500);
  const { variances, ...timing } = await page.evaluate(() => window.peer.analyse(window.table));
  variances.forEach((variance, index) =>
    assert.ok(Math.abs(variance / own.variances[index] - 1) < 1e-4, 'the variances differ'),
  );
  return timing;
}

export async function timeViews(page, table) {
  await openTable(page, { ...table, hasClasses: true });
  const timings = [];
  for (const [, keys] of VIEWS) {
    timings.push(await page.evaluate(actAndWait, `#/pca?data=file&scale=0&${keys}`));
    assert.equal(await page.locator('[role=alert], .absent').count(), 0, `${keys} gave no picture`);
  }
  return timings;
}
