// Times a system from being pasted to its exact results being laid out on the page.
import assert from 'node:assert/strict';
import { results } from '../tests/browser/page.mjs';
import { inPage } from './browser.mjs';
import { median } from './measure.mjs';
import { ROUNDS, judged, middle, printHead } from './report.mjs';

export const SOLVES = [
  { name: 'Solve 10 × 10', lab: 'systems', size: [10, 10], pastes: 8, hasPeer: true },
  { name: 'Solve 30 × 30', lab: 'systems', size: [30, 30], pastes: 8, hasPeer: true, target: 5 },
  { name: 'Solve 60 × 60', lab: 'systems', size: [60, 60], pastes: 3, rounds: 3, hasPeer: true },
  { name: 'Solve 1,000 × 50, by least squares', lab: 'systems', size: [1000, 50], pastes: 3, rounds: 3 },
  { name: 'Solve 2,000 × 100, by least squares', lab: 'systems', size: [2000, 100], pastes: 2, rounds: 1 },
  { name: 'Solve 10 × 10 step by step', lab: 'elimination', size: [10, 10], pastes: 4, rounds: 3 },
  { name: 'Solve 50 × 50 step by step', lab: 'elimination', size: [50, 50], pastes: 3, rounds: 1 },
];

/** The rows of [A | b], with whole entries from −99 to 99. */
export function randomSystem(rows, columns, seed) {
  let state = 12345 + 7919 * seed;
  const entry = () => ((state = (state * 48271) % 2147483647) % 199) - 99;
  return Array.from({ length: rows }, () => Array.from({ length: columns + 1 }, entry));
}

/** In the page. `block` is the longest time that the main thread was held. */
async function pasteAndWait(text) {
  const [box, main] = [document.querySelector('textarea.add'), document.querySelector('main')];
  const began = performance.now();
  box.value = text;
  box.dispatchEvent(new InputEvent('input', { bubbles: true, inputType: 'insertFromPaste' }));
  for (let turn = 0; turn < 5; turn++) await Promise.resolve();
  main.getBoundingClientRect();
  let block = performance.now() - began;
  while (main.ariaBusy === 'true') {
    const before = performance.now();
    await new Promise((done) => setTimeout(done));
    main.getBoundingClientRect();
    block = Math.max(block, performance.now() - before);
  }
  return { time: performance.now() - began, block };
}

/** Whole-number arithmetic of its own: Ax = b, or for least squares AᵀAx = Aᵀb. */
function checkAnswer(rows, answer) {
  const fractions = answer.map((text) => [...text.split('/'), '1'].map(BigInt));
  const gcd = (a, b) => (b ? gcd(b, a % b) : a);
  const common = fractions.reduce((multiple, [, below]) => (multiple / gcd(multiple, below)) * below, 1n);
  const point = [...fractions.map(([above, below]) => above * (common / below)), -common];
  const misses = rows.map((row) => row.reduce((sum, entry, column) => sum + BigInt(entry) * point[column], 0n));
  const across = (column) => misses.reduce((sum, miss, row) => sum + miss * BigInt(rows[row][column]), 0n);
  assert.ok(
    answer.length === rows[0].length - 1 && answer.every((_, column) => across(column) === 0n),
    'the answer is wrong',
  );
}

/** Every paste is a different system; the first meets a page that has not yet warmed up. */
async function timeSolve(page, { size, pastes }, round) {
  await page.waitForSelector('main[aria-busy="false"]');
  const systems = Array.from({ length: pastes }, (_, paste) => randomSystem(...size, 100 * round + paste));
  const timings = [];
  for (const rows of systems) {
    await page.waitForTimeout(200);
    timings.push(await page.evaluate(pasteAndWait, rows.map((row) => row.join('\t')).join('\n')));
  }
  const own = async () => results(page).then(({ solution, least_squares }) => solution ?? least_squares);
  checkAnswer(systems.at(-1), (await page.evaluate(() => window.peer?.answer())) ?? (await own()));
  const later = (key) => median(timings.slice(1).map((timing) => timing[key]));
  return { first: timings[0].time, later: later('time'), block: later('block') };
}

export async function printSolves(chosen) {
  printHead('Text pasted to results | First | Later | Longest block | mathjs, first | Later | Ratio | Target');
  for (const solve of chosen) {
    const [own, theirs] = [[], []];
    for (let round = 0; round < (solve.rounds ?? ROUNDS); round++) {
      own.push(await inPage(`/dist/#/${solve.lab}`, (page) => timeSolve(page, solve, round)));
      if (solve.hasPeer)
        theirs.push(await inPage('/benches/peers/page.html?fractions', (page) => timeSolve(page, solve, round)));
    }
    const times = (timings, keys) => keys.map((key) => `${middle(timings, key).toFixed(1)} ms`).join(' | ');
    const ratio = middle(theirs, 'later') / middle(own, 'later');
    const comparison = solve.hasPeer
      ? `${times(theirs, ['first', 'later'])} | ${ratio.toFixed(1)}× | ${judged(ratio, solve.target)}`
      : '| | |';
    console.log(`| ${solve.name} | ${times(own, ['first', 'later', 'block'])} | ${comparison} |`);
  }
}
