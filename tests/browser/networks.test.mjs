// Training in the worker.
import assert from 'node:assert/strict';

import { journey, reopened } from './journey.mjs';
import { button, centreOf, nextFrame, results, settled } from './page.mjs';

journey(
  'training plays, pauses, steps and resets, and its link reproduces it',
  'networks?data=xor&speed=fast',
  async (page) => {
    await button(page, 'Play').click();
    await page.waitForFunction(() => document.querySelector('[data-samples]').dataset.samples > 5000);
    await button(page, 'Pause').click();
    const paused = await results(page);
    assert.deepEqual(await reopened(page, results), paused);
    await button(page, 'Step').click();
    assert.equal((await results(page)).samples_seen, 250 * (Math.floor(paused.epochs) + 1));
    await button(page, 'Reset').click();
    assert.equal((await results(page)).samples_seen, 0);
  },
);

journey('the controls change only the chosen network', 'networks?view=signal&layers=32x6', async (page) => {
  await page.getByRole('switch', { name: 'Compare two' }).click();
  await button(page, 'Too small').click();
  const { signal_ratio: own, vs } = await results(page);
  assert.ok(own > 0.05 && vs.signal_ratio < 1e-9, `${own} and ${vs.signal_ratio}`);
});

journey('a tap draws a point of the chosen class', 'networks?data=drawn', async (page) => {
  await button(page, '◆ 4').click();
  await settled(page);
  await nextFrame(page);
  const middle = await centreOf(page.locator('.stage').first());
  await page.mouse.click(middle.x - 60, middle.y + 25);
  const { rows, classes } = await results(page);
  assert.deepEqual([rows, classes.length], [[10, 3], 4]);
});
