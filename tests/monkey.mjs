// node tests/monkey.mjs [lab...]: long seeded random use of the built site, watching its memory.
// EIGENSCOPE_ACTIONS and EIGENSCOPE_SEED change the length and the seed.
import { LABS, SEED, SMALL_WINDOW, release } from './browser/monkey/keeper.mjs';
import { measure, stillGrowing, summary, trackWasmMemory } from './browser/monkey/memory.mjs';
import { settled } from './browser/page.mjs';
import { launch, serve } from './browser/site.mjs';

const ACTIONS = Number(process.env.EIGENSCOPE_ACTIONS ?? 10_000);
const WIDTHS = [11, 7, 7, 26, 26, 26];

const printRow = (cells) =>
  console.log(`| ${cells.map((cell, index) => String(cell).padEnd(WIDTHS[index])).join(' | ')} |`);

async function soak(page, origin, lab) {
  const [monkey, start, quarters] = [release(page, lab), performance.now(), []];
  await page.addInitScript(trackWasmMemory);
  await page.goto(`${origin}/dist/#/${lab}`);
  await settled(page);
  const after = (quarter) => Math.round((quarter * ACTIONS) / 4);
  for (const quarter of [1, 2, 3, 4]) {
    await monkey.play(after(quarter - 1) + 1, after(quarter));
    await monkey.rest();
    quarters.push(await measure(page));
  }
  const seconds = Math.round((performance.now() - start) / 1000);
  printRow([lab, ACTIONS, seconds, ...[0, 1, 3].map((index) => summary(quarters[index]))]);
  const growing = stillGrowing(quarters);
  if (growing.length) throw new Error(`Still growing: ${growing}. By quarter: ${quarters.map(summary).join('; ')}`);
}

const labs = process.argv.length > 2 ? process.argv.slice(2) : LABS;
if (!labs.every((lab) => LABS.includes(lab)) || !Number.isInteger(SEED) || !(ACTIONS > 0)) {
  console.error(`Usage: [EIGENSCOPE_ACTIONS=N] [EIGENSCOPE_SEED=N] node tests/monkey.mjs [${LABS.join('|')}]...`);
  process.exit(2);
}

const [site, browser] = [await serve(), await launch()];
console.log(`Seed ${SEED}. Memory is wasm MB / JS heap MB / DOM nodes / listeners.\n`);
printRow(['Lab', 'Actions', 'Seconds', 'At a quarter', 'At half', 'At the end']);
printRow(WIDTHS.map((width) => '-'.repeat(width)));
for (const lab of labs) {
  const context = await browser.newContext(SMALL_WINDOW);
  try {
    await soak(await context.newPage(), site.origin, lab);
  } catch (fault) {
    console.error(`\nFault in ${lab}, with seed ${SEED}. ${fault.message}\n`);
    process.exitCode = 1;
  }
  await context.close();
}
await browser.close();
site.close();
