// Times a CSV file from being chosen to its results being on the page.
import assert from 'node:assert/strict';

export const TABLES = [
  [1_000, 10],
  [100_000, 50],
  [1_000_000, 50],
  [200, 20_000],
].map(([rows, columns]) => ({
  name: `Table of ${rows.toLocaleString('en')} × ${columns.toLocaleString('en')}`,
  rows,
  columns,
}));

/** In the page. A thousand different rows, repeated. */
function makeFile({ rows, columns }) {
  const line = (cell) => `${Array.from({ length: columns }, (_, column) => cell(column)).join(',')}\n`;
  const row = (_, index) => line((column) => (50 * Math.sin(index * (column + 1.7)) + 9 * Math.cos(index)).toFixed(3));
  const block = new Blob(Array.from({ length: Math.min(rows, 1000) }, row));
  window.table = new File([line((column) => `c${column}`), ...Array(Math.ceil(rows / 1000)).fill(block)], 'table.csv');
  return window.table.size;
}

/** In the page. */
function chooseAndWait() {
  const [main, input, chosen] = [
    document.querySelector('main'),
    document.querySelector('[type=file]'),
    new DataTransfer(),
  ];
  chosen.items.add(window.table);
  input.files = chosen.files;
  return new Promise((done) => {
    const began = performance.now();
    new MutationObserver(() => main.ariaBusy === 'false' && done(performance.now() - began)).observe(main, {
      attributeFilter: ['aria-busy'],
    });
    input.dispatchEvent(new Event('change', { bubbles: true }));
  });
}

export async function timeTable(page, table) {
  await page.waitForSelector('main[aria-busy="false"]');
  const bytes = await page.evaluate(makeFile, table);
  const milliseconds = await page.evaluate(chooseAndWait);
  const size = `${table.rows.toLocaleString('en')} rows, ${table.columns.toLocaleString('en')} columns`;
  assert.ok((await page.locator('.verdict').textContent()).includes(size), `${size} were not all analysed`);
  return { bytes, milliseconds };
}
