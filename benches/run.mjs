// Times each case in Eigenscope and in its peer, alternately, in one Chromium. Arguments pick cases by name.
import assert from 'node:assert/strict';
import { thumbOf } from '../tests/browser/page.mjs';
import { launch, serve } from '../tests/browser/site.mjs';
import { JOBS, timeOwnJob, timePeerJob } from './jobs.mjs';
import { CASES } from './cases.mjs';
import { median, timeDrag } from './measure.mjs';
import { SOLVES, timeSolve } from './solves.mjs';
import { TABLES, VIEWS, VIEW_TABLES, openTable, timeOwnTable, timePeerTable, timeViews } from './tables.mjs';
import { TRAININGS, timeOwnTraining, timePeerTraining } from './training.mjs';
import { watchModules } from './waiting.mjs';

const ROUNDS = 5;
const MOVES = 60;
/** Plotly takes so long over each that fewer will do. */
const PLOTLY_MOVES = 20;

const [site, browser] = [await serve(), await launch()];

async function inPage(path, work) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.addInitScript(watchModules);
  await page.goto(site.origin + path);
  return work(page).finally(() => page.close());
}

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

const middle = (timings, key) => median(timings.map((timing) => timing[key]));
const judged = (ratio, target) => (target ? `${target}× ${ratio >= target ? 'met' : 'MISSED'}` : '');
const summary = (timings, dot) => ({
  cost: middle(timings, 'perFrame') - dot,
  framesPerSecond: middle(timings, 'framesPerSecond'),
  latency: middle(timings, 'latency'),
});
const cells = ({ cost, framesPerSecond, latency }) =>
  `${cost.toFixed(2)} ms | ${framesPerSecond.toFixed(0)} | ${latency.toFixed(0)} ms`;

// The first seconds of a new browser are busy with its own start-up.
for (let round = 0; round < ROUNDS; round++) await timePeer('dot', { direction: [1, 0] });

const wanted = process.argv.slice(2).map((name) => name.toLowerCase());
const isWanted = ({ name }) => !wanted.length || wanted.some((part) => name.toLowerCase().includes(part));
console.log(
  `Chromium ${browser.version()}; medians of ${ROUNDS} rounds; main-thread time per frame, less that of moving one dot\n`,
);
console.log(
  '| Drag | Dot | Eigenscope | Frames/s | p95 delay | Peer | Its time | Frames/s | p95 delay | Ratio | Target |',
);
console.log('|---'.repeat(11) + '|');
for (const testCase of CASES.filter(isWanted)) {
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
console.log('\n| Text pasted to results | First | Later | Longest block | mathjs, first | Later | Ratio | Target |');
console.log('|---'.repeat(8) + '|');
for (const solve of SOLVES.filter(isWanted)) {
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
console.log('\n| Work | Link to results | The calculation | Longest block | Peer | Its time | Ratio | Target |');
console.log('|---'.repeat(8) + '|');
for (const job of JOBS.filter(isWanted)) {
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
    `| ${job.name} | ${whole.toFixed(0)} ms | ${job.peer ? `${work.toFixed(1)} ms` : ''} | ${block ? block.toFixed(0) : '< 50'} ms | ${comparison} |`,
  );
}

console.log('\n| Network | Samples/s | Longest block | Peer | Its samples/s | Ratio | Target |');
console.log('|---'.repeat(7) + '|');
for (const training of TRAININGS.filter(isWanted)) {
  const [own, theirs] = [[], []];
  for (let round = 0; round < 3; round++) {
    own.push(await inPage(`/dist/#/${training.link}`, (page) => timeOwnTraining(page, training)));
    if (training.peer)
      theirs.push(
        await inPage(`/benches/peers/page.html?${training.peer[1]}`, (page) => timePeerTraining(page, training)),
      );
  }
  const [ours, peer, block] = [middle(own, 'rate'), middle(theirs, 'rate'), middle(own, 'block')];
  const counted = (rate) => Number(rate.toPrecision(3)).toLocaleString('en');
  const comparison = training.peer
    ? `${training.peer[0]} | ${counted(peer)} | ${(ours / peer).toFixed(1)}× | ${judged(ours / peer, training.target)}`
    : '| | |';
  console.log(`| ${training.name} | ${counted(ours)} | ${block ? block.toFixed(0) : '< 50'} ms | ${comparison} |`);
}

const WAITING = '/dist/#/pca?data=file&scale=0';
console.log(
  '\n| PCA | Size | File to results | uDSV + DruidJS | Ratio | Refit | DruidJS | Ratio | Refit and drawn | Memory |',
);
console.log('|---'.repeat(10) + '|');
for (const table of TABLES.filter(isWanted)) {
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
const viewed = [];
for (const table of VIEW_TABLES.filter(isWanted))
  viewed.push([table.name, await inPage(WAITING, (page) => timeViews(page, table))]);
console.log(
  `\n| Change | ${viewed.map(([name]) => `${name} | Longest block`).join(' | ')} |\n${'|---'.repeat(1 + 2 * viewed.length)}|`,
);
for (const [index, [name]] of viewed.length ? VIEWS.entries() : []) {
  const cell = ({ time, block }) => `${time.toFixed(0)} ms | ${block ? block.toFixed(0) : '< 50'} ms`;
  console.log(`| ${name} | ${viewed.map(([, timings]) => cell(timings[index])).join(' | ')} |`);
}
await browser.close();
site.close();
