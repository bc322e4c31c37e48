// Samples trained each second, with the page drawing, beside peers that draw nothing.
import assert from 'node:assert/strict';

import { button, results, settled } from '../tests/browser/page.mjs';
import { inPage } from './browser.mjs';
import { blockCell, judged, middle, printHead } from './report.mjs';

const SECONDS = 2;

const network = (hidden, peer, target, { data = 'circle', inputs = 2, classes = 2, batch = 10 } = {}) => ({
  name: `Train ${[inputs, ...hidden, classes > 2 ? classes : 1].join('-')}, batch ${batch}`,
  link: `networks?data=${data}&layers=${hidden}&act=tanh&init=xavier&opt=gd&lr=0.03&batch=${batch}&speed=full`,
  shape: { hidden, inputs, classes, batch, seconds: SECONDS },
  peer,
  target,
});

export const TRAININGS = [
  network([4, 2], ['ConvNetJS', 'convnet'], 8),
  network(Array(6).fill(8), ['ConvNetJS', 'convnet'], 8),
  network([128, 128], ['TensorFlow.js', 'tensorflow'], 2, { data: 'digits', inputs: 64, classes: 10, batch: 32 }),
  network(Array(12).fill(256)),
];

/** In the page, after a second to warm up. `block` is the longest hold on the main thread, or 0 if under 50 ms. */
async function watch(seconds) {
  const [counter, blocks] = [document.querySelector('[data-samples]'), []];
  const next = async (wait) => {
    await new Promise((done) => setTimeout(done, 1000 * wait));
    await new Promise((done) => new MutationObserver(done).observe(counter, { attributeFilter: ['data-samples'] }));
    return [Number(counter.dataset.samples), performance.now()];
  };
  const [before, began] = await next(1);
  new PerformanceObserver((list) => blocks.push(...list.getEntries())).observe({ type: 'longtask' });
  const [after, ended] = await next(seconds);
  return {
    rate: (1000 * (after - before)) / (ended - began),
    block: Math.max(0, ...blocks.map(({ duration }) => duration)),
  };
}

async function timeOwnTraining(page, { peer }) {
  await settled(page);
  await button(page, 'Play').click();
  const timing = await page.evaluate(watch, SECONDS);
  await button(page, 'Pause').click();
  await page.waitForTimeout(1000);
  assert.ok(!peer || (await results(page)).train_accuracy > 0.9, 'it did not learn');
  return timing;
}

async function timePeerTraining(page, { shape }) {
  await page.waitForFunction(() => window.peer);
  const { rate, first, last } = await page.evaluate((given) => window.peer.train(given), shape);
  assert.ok(last < first, 'the peer did not learn');
  return { rate };
}

export async function printTrainings(chosen) {
  printHead('Network | Samples/s | Longest block | Peer | Its samples/s | Ratio | Target');
  for (const training of chosen) {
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
    console.log(`| ${training.name} | ${counted(ours)} | ${blockCell(block)} | ${comparison} |`);
  }
}
