// Times each change of view on a large table.
import assert from 'node:assert/strict';
import { inPage } from './browser.mjs';
import { blockCell, printHead } from './report.mjs';
import { WAITING, openTable, sized } from './tables.mjs';
import { actAndWait } from './waiting.mjs';

export const VIEW_TABLES = [sized(100_000, 50), sized(1_000_000, 50)].map((table) => ({
  ...table,
  name: table.name.replace('Table', 'Views'),
}));

/** Each follows the one before. */
const VIEWS = [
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

async function timeViews(page, table) {
  await openTable(page, { ...table, classes: 'abc' });
  const timings = [];
  for (const [, keys] of VIEWS) {
    timings.push(await page.evaluate(actAndWait, `#/pca?data=file&scale=0&${keys}`));
    assert.equal(await page.locator('[role=alert], .absent').count(), 0, `${keys} gave no picture`);
  }
  return timings;
}

export async function printTableViews(chosen) {
  const timed = [];
  for (const table of chosen) timed.push(await inPage(WAITING, (page) => timeViews(page, table)));
  printHead(`Change | ${chosen.map(({ name }) => `${name} | Longest block`).join(' | ')}`);
  const cell = ({ time, block }) => `${time.toFixed(0)} ms | ${blockCell(block)}`;
  for (const [index, [name]] of VIEWS.entries())
    console.log(`| ${name} | ${timed.map((timings) => cell(timings[index])).join(' | ')} |`);
}
