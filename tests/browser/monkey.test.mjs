// A short run of the monkey in every lab. `node tests/monkey.mjs` is the long one.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { journey, reopened } from './journey.mjs';
import { LABS, SMALL_WINDOW, release } from './monkey/keeper.mjs';
import { stillGrowing } from './monkey/memory.mjs';
import { results } from './page.mjs';

const ACTIONS = process.env.EIGENSCOPE_FULL ? 400 : 100;

for (const lab of LABS) {
  journey(
    `${lab} survives random use, and its link then gives the same results`,
    lab,
    async (page) => {
      const monkey = release(page, lab);
      await monkey.play(1, ACTIONS);
      await monkey.stopOnSoundWork();
      assert.deepEqual(await reopened(page, results), await results(page), page.url());
    },
    SMALL_WINDOW,
  );
}

journey(
  'the monkey reports a bad attribute, and how to replay it',
  'systems',
  async (page) => {
    const monkey = release(page, 'systems');
    await monkey.play(1, 2);
    await page.evaluate(() => document.querySelector('header svg').setAttribute('data-x', String(0 / 0)));
    await assert.rejects(monkey.play(3, 4), /data-x of <svg> reads “NaN”.*#\/systems.*3\. .*EIGENSCOPE_SEED=/s);
  },
  SMALL_WINDOW,
);

test('a steady leak counts as growth, and a cache that fills or one high-water mark does not', () => {
  const judged = (...counts) => stillGrowing(counts.map((nodes) => ({ wasm: 0, heap: 0, listeners: 0, nodes })));
  assert.deepEqual(judged(1000, 2000, 3000, 4000), ['nodes']);
  assert.deepEqual(judged(1000, 5000, 5600, 5900), []);
  assert.deepEqual(judged(1000, 1000, 9000, 9000), []);
});
