// Samples trained each second, with the page drawing, beside peers that draw nothing.
import assert from 'node:assert/strict';

import { button, results, settled } from '../tests/browser/page.mjs';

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

export async function timeOwnTraining(page, { peer }) {
  await settled(page);
  await button(page, 'Play').click();
  const timing = await page.evaluate(watch, SECONDS);
  await button(page, 'Pause').click();
  await page.waitForTimeout(1000);
  assert.ok(!peer || (await results(page)).train_accuracy > 0.9, 'it did not learn');
  return timing;
}

export async function timePeerTraining(page, { shape }) {
  await page.waitForFunction(() => window.peer);
  const { rate, first, last } = await page.evaluate((given) => window.peer.train(given), shape);
  assert.ok(last < first, 'the peer did not learn');
  return { rate };
}
