// Takes one page through many views, which is far quicker than loading each afresh.
import { addressOf } from '../journey.mjs';
import { settled } from '../page.mjs';
import { VIEWS } from '../views.mjs';

/** A picture is measured in one frame and drawn in the next. */
export async function drawn(page) {
  const twoFrames = () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  await page.evaluate(twoFrames);
  await settled(page);
  await page.evaluate(twoFrames);
}

export async function visit(page, link) {
  await page.goto(addressOf(link));
  await drawn(page);
}

/** Gathers what `inspect` finds wrong, under each tab where the pictures are tabs. It is told the tab's index. */
export async function faultsOfEveryView(page, inspect) {
  const faults = [];
  for (const link of VIEWS) {
    await visit(page, link);
    const tabs = await page.getByRole('tab').all();
    for (const [index, tab] of tabs.length ? tabs.entries() : [[0]]) {
      if (tab) await tab.dispatchEvent('click').then(() => drawn(page));
      faults.push(...(await inspect(index)).map((fault) => `${link}${tab ? `, tab ${index + 1}` : ''}: ${fault}`));
    }
  }
  return faults;
}
