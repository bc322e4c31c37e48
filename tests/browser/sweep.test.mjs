// The link of every example of every lab reproduces its results in another page.
import assert from 'node:assert/strict';
import { follow } from './follow.mjs';
import { addressOf, journey } from './journey.mjs';
import { button, results, settled } from './page.mjs';

/** The last is rounding noise, such as 0.30000000000000004. */
const FLAWS = /NaN|undefined|\d\.\d*(0{9}|9{9})\d+</;

async function* examplesOf(page, lab) {
  await page.getByRole('link', { name: lab }).click();
  await page.locator('.tabs [aria-current]', { hasText: lab }).waitFor();
  if (await button(page, 'More…').isVisible()) await button(page, 'More…').click();
  const names = await page.locator('.examples button').allTextContents();
  assert.ok(names.length, `${lab} has no examples`);
  for (const name of names) {
    await button(page.locator('.examples'), name).click();
    const shown = await results(page);
    assert.doesNotMatch(await page.locator('main').innerHTML(), FLAWS, name);
    yield { name, shown, link: await page.evaluate(() => location.hash.slice('#/'.length)) };
  }
}

async function sweep(page) {
  const examples = [];
  for (const lab of await page.locator('.tabs a').allTextContents())
    for await (const example of examplesOf(page, lab)) examples.push(example);
  // Only now, since the browser slows whichever page is behind.
  const copy = await page.context().newPage();
  await copy.goto(addressOf('taylor'));
  await settled(copy);
  // Backwards, so that what one example leaves behind cannot stand in for a key that the next link lacks.
  for (const { name, shown, link } of examples.reverse()) {
    await follow(copy, link);
    assert.deepEqual(await results(copy), shown, `${name}: ${link}`);
  }
}

journey('every example round trips through its link', 'systems', sweep, { viewport: { width: 1000, height: 540 } });
