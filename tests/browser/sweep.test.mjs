// Every example of every lab, under seeded random use of its controls and pictures.
import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { journey, reopened } from './journey.mjs';
import { button, centreOf, dragByMouse, results, settled, shifted } from './page.mjs';

const ACTIONS = process.env.EIGENSCOPE_FULL ? 10 : 3;
const CONTROLS = '.input button, .controls button, .footer button, .verdict button.link, .view-buttons button';

/** The minimal standard generator. */
const dice = (seed) => () => (seed = (seed * 48271) % 2147483647) / 2147483647;

async function act(page, roll) {
  const pick = async (selector) => {
    const all = page.locator(selector).filter({ visible: true });
    const count = await all.count();
    return count ? all.nth(Math.floor(roll() * count)) : null;
  };
  const kind = roll();
  if (kind < 0.1) return page.keyboard.press(roll() < 0.6 ? 'Control+z' : 'Control+y');
  if (kind < 0.4) return (await pick(CONTROLS))?.click({ force: true });
  const target = await pick(kind < 0.7 ? '[aria-roledescription=handle]' : '.stage, .adjustable, input[type=range]');
  if (!target) return;
  const from = await centreOf(target);
  await dragByMouse(page, from, shifted(from, 20 + 100 * roll(), 160 * roll() - 80));
}

/** In one step, since a run may end by itself at any moment. Training then reports the slice that was under way. */
async function pause(page) {
  const wasPlaying = await page.evaluate(() => {
    const shown = [...document.querySelectorAll('button')].find((own) => own.textContent === 'Pause');
    shown?.click();
    return Boolean(shown);
  });
  if (wasPlaying) await page.waitForTimeout(600);
}

const taken = new Set();

/** Takes one lab after another, the slow last ones first, until none is left. */
async function sweep(page) {
  for (const lab of (await page.getByRole('link').allTextContents()).reverse()) {
    if (taken.has(lab)) continue;
    taken.add(lab);
    const roll = dice(2024);
    await page.getByRole('link', { name: lab }).click();
    await page.locator('[aria-current]', { hasText: lab }).waitFor();
    if (await button(page, 'More…').isVisible()) await button(page, 'More…').click();
    for (const example of await page.locator('.examples button').allTextContents()) {
      await button(page.locator('.examples'), example).click();
      for (let action = 0; action < ACTIONS; action++) {
        await settled(page);
        await act(page, roll);
      }
      await pause(page);
      await settled(page);
      // A wall may be dragged through a wave, which is rightly refused.
      if (
        await page
          .getByRole('alert')
          .filter({ hasText: /walls|resolve/ })
          .count()
      )
        continue;
      const final = await results(page);
      assert.doesNotMatch(
        await page.locator('main').innerHTML(),
        /NaN|undefined|\d\.\d*(0{9}|9{9})\d+</,
        `${example}: ${page.url()}`,
      );
      assert.deepEqual(await reopened(page, results), final, `${example}: ${page.url()}`);
    }
  }
}

describe('every example round trips and survives random use', { concurrency: true }, () => {
  for (const number of [1, 2, 3]) journey(`page ${number}`, 'systems', sweep);
});
