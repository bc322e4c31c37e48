// Times each drag in Eigenscope and in its peer, alternately.
import assert from 'node:assert/strict';
import { thumbOf } from '../tests/browser/page.mjs';
import { inPage } from './browser.mjs';
import { timeDrag } from './measure.mjs';
import { ROUNDS, judged, middle, printHead } from './report.mjs';
import { openTable } from './tables.mjs';

const MOVES = 60;
/** Plotly takes so long over each that fewer will do. */
const PLOTLY_MOVES = 20;

const timeOwn = ({ link, table, grip, direction, answer, check, moves }) =>
  inPage(`/dist/#/${link}`, async (page) => {
    await page.waitForSelector('main[aria-busy="false"]');
    if (table) await openTable(page, table);
    const address = page.url();
    const timing = await timeDrag(page, await grip(page), direction, MOVES);
    // A long address is written a moment after the gesture.
    await page.waitForFunction((before) => location.href !== before, address);
    const firstKey = (link) => link.split('&')[0];
    if (moves) assert.ok(firstKey(page.url()) !== firstKey(address), `the drag did not move ${moves}`);
    check?.(await answer(page));
    return timing;
  });

const timePeer = (script, { direction, check }) =>
  inPage(`/benches/peers/page.html?${script}`, async (page) => {
    await page.waitForFunction(() => window.peer);
    const answer = () => page.evaluate(() => window.peer.answer?.());
    const [before, grip] = [await answer(), await page.evaluate(() => window.peer.grip?.())];
    const timing = await timeDrag(
      page,
      grip ?? (await thumbOf(page.getByRole('slider'))),
      direction,
      grip ? MOVES : PLOTLY_MOVES,
    );
    if (check) {
      assert.notDeepEqual(await answer(), before, 'the drag changed nothing');
      check(await answer());
    }
    return timing;
  });

const summary = (timings, dot) => ({
  cost: middle(timings, 'perFrame') - dot,
  framesPerSecond: middle(timings, 'framesPerSecond'),
  latency: middle(timings, 'latency'),
});
const cells = ({ cost, framesPerSecond, latency }) =>
  `${cost.toFixed(2)} ms | ${framesPerSecond.toFixed(0)} | ${latency.toFixed(0)} ms`;

/** The first seconds of a new browser are busy with its own start-up. */
export async function warmUp() {
  for (let round = 0; round < ROUNDS; round++) await timePeer('dot', { direction: [1, 0] });
}

export async function printDrags(chosen) {
  console.log(`\nMedians of ${ROUNDS} rounds; main-thread time per frame, less that of moving one dot`);
  printHead('Drag | Dot | Eigenscope | Frames/s | p95 delay | Peer | Its time | Frames/s | p95 delay | Ratio | Target');
  for (const testCase of chosen) {
    const [dots, own, theirs] = [[], [], []];
    for (let round = 0; round < ROUNDS; round++) {
      dots.push(await timePeer('dot', { direction: testCase.direction }));
      own.push(await timeOwn(testCase));
      if (testCase.peer) theirs.push(await timePeer(testCase.peer[1], testCase));
    }
    const dot = summary(dots, 0).cost;
    const [ours, peer] = [summary(own, dot), summary(theirs, dot)];
    const ratio = peer.cost / ours.cost;
    const comparison = testCase.peer
      ? `${testCase.peer[0]} | ${cells(peer)} | ${ratio.toFixed(1)}× | ${judged(ratio, testCase.target)}`
      : '| | | | |';
    console.log(`| ${testCase.name} | ${dot.toFixed(2)} ms | ${cells(ours)} | ${comparison} |`);
  }
}
