// Times work that a change of the link sets off. `link` is given the turn, so that no answer can be reused.
import assert from 'node:assert/strict';

import { results, settled } from '../tests/browser/page.mjs';
import { inPage } from './browser.mjs';
import { median } from './measure.mjs';
import { blockCell, judged, middle, printHead } from './report.mjs';
import { randomSystem } from './solves.mjs';
import { actAndWait } from './waiting.mjs';

const TURNS = [1, 2, 3, 4, 5];

const grid = (name, formula) => ({
  name: `Grid of 256², ${name}`,
  link: (turn) => `taylor?f=${formula}&at=0.5,0.25&view=convexity&range=${2 + turn / 10}`,
  input: (turn) => ({ formula, half: 2 + turn / 10, at: [0.5, 0.25] }),
  answer: ({ value, gradient }) => [value, ...gradient],
  peer: ['mathjs', 'grid'],
  target: 10,
});

const map = (name, keys) => ({
  name: `Map of 100 × 100 × 500 steps, ${name}`,
  link: (turn) => `descent?${keys(turn)}&steps=500`,
  within: 1000,
});

const squareOf = (size, turn) => randomSystem(size, size - 1, turn);
const decomposed = (size, more) => ({
  name: `SVD and eigenvectors of ${size} × ${size}`,
  link: (turn) =>
    `matrices?view=svd&a=[${squareOf(size, turn)
      .map((row) => row.join(','))
      .join(';')}]`,
  input: (turn) => squareOf(size, turn),
  answer: (own) => [...own.singular_values, ...own.eigenvalues.map(([real]) => real)],
  // The second job of each turn is the exact rank, determinant and pivots, which the peer does not find.
  jobsPerTurn: 2,
  peer: ['ml-matrix', 'decompose'],
  ...more,
});

export const JOBS = [
  decomposed(10),
  decomposed(50, { target: 2 }),
  decomposed(100),
  grid('Rosenbrock', '(1-x)^2+100*(y-x^2)^2'),
  grid('Beale', '(1.5-x+x*y)^2+(2.25-x+x*y^2)^2+(2.625-x+x*y^3)^2'),
  grid('waves', 'sin(3*x)*cos(2*y)+exp(-(x^2+y^2)/4)'),
  map('rates on a ravine', (turn) => `f=(x^2+25y^2)/2&start=-3,1.${turn}&opt=momentum&view=rates`),
  map('rates on Rosenbrock', (turn) => `f=(1-x)^2+100(y-x^2)^2&start=-1.2,1.${turn}&opt=adam&view=rates`),
  map(
    'basins of Himmelblau',
    (turn) => `f=(x^2+y-11)^2+(x+y^2-7)^2&start=-0.5,-1.5&opt=momentum&lr=0.001${turn}&view=basins`,
  ),
  map(
    'basins of many minima',
    (turn) => `f=(x^2+y^2)/8-cos(2x)-cos(2y)&start=-4,3.6&opt=adam&lr=0.1${turn}&view=basins`,
  ),
];

/** In the worker: how long each job takes, from its message to its reply. */
function watchJobs() {
  const answer = self.onmessage;
  self.spent = [];
  self.onmessage = async (message) => {
    const began = performance.now();
    await answer(message);
    self.spent.push(performance.now() - began);
  };
}

async function timeOwnJob(page, { link, answer, jobsPerTurn = 1 }) {
  await settled(page);
  await page.workers()[0].evaluate(watchJobs);
  const timings = [];
  for (const turn of TURNS) timings.push(await page.evaluate(actAndWait, `#/${link(turn)}`));
  assert.equal(await page.locator('[role=alert], .absent').count(), 0, 'there is no picture');
  const middle = (key) => median(timings.map((timing) => timing[key]));
  return {
    time: middle('time'),
    work: median((await page.workers()[0].evaluate('self.spent')).filter((_, job) => job % jobsPerTurn === 0)),
    block: middle('block'),
    answer: answer?.(await results(page)),
  };
}

async function timePeerJob(page, { input }, own) {
  await page.waitForFunction(() => window.peer);
  const timings = [];
  for (const turn of [0, ...TURNS]) timings.push(await page.evaluate((given) => window.peer.work(given), input(turn)));
  timings
    .at(-1)
    .answer.forEach((value, index) =>
      assert.ok(Math.abs(value - own.answer[index]) < 1e-8 * (1 + Math.abs(value)), 'the answers differ'),
    );
  return { work: median(timings.slice(1).map(({ time }) => time)) };
}

export async function printJobs(chosen) {
  printHead('Work | Link to results | The calculation | Longest block | Peer | Its time | Ratio | Target');
  for (const job of chosen) {
    const [own, theirs] = [[], []];
    for (let round = 0; round < 3; round++) {
      own.push(await inPage(`/dist/#/${job.link(0)}`, (page) => timeOwnJob(page, job)));
      if (job.peer)
        theirs.push(await inPage(`/benches/peers/page.html?${job.peer[1]}`, (page) => timePeerJob(page, job, own[0])));
    }
    const [whole, work, block, peer] = [
      middle(own, 'time'),
      middle(own, 'work'),
      middle(own, 'block'),
      middle(theirs, 'work'),
    ];
    const comparison = job.peer
      ? `${job.peer[0]} | ${peer.toFixed(1)} ms | ${(peer / work).toFixed(1)}× | ${judged(peer / work, job.target)}`
      : `| | | ${job.within ? `${job.within} ms ${whole < job.within ? 'met' : 'MISSED'}` : ''}`;
    console.log(
      `| ${job.name} | ${whole.toFixed(0)} ms | ${job.peer ? `${work.toFixed(1)} ms` : ''} | ${blockCell(block)} | ${comparison} |`,
    );
  }
}
