// axe-core on every view and on what opens over it, in both themes and on a phone.
import assert from 'node:assert/strict';
import axe from 'axe-core';
import { PHONE, journey } from '../journey.mjs';
import { button } from '../page.mjs';
import { faultsOfEveryView, visit } from './tour.mjs';

const violations = (page, within = 'html') =>
  page.evaluate(async (selector) => {
    const { violations } = await window.axe.run(selector, { resultTypes: ['violations'], preload: false });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)} ${nodes[0].any[0]?.message ?? ''}`);
  }, within);

async function faultsOfWhatOpens(page) {
  const faults = [];
  const inspect = async (name, shown) => {
    await shown.waitFor();
    faults.push(...(await violations(page)).map((fault) => `${name}: ${fault}`));
  };
  for (const opener of await page.locator('.menu > button:visible').all()) {
    await opener.click();
    await inspect(`the menu ${await opener.textContent()}`, page.locator('.popup'));
    await page.keyboard.press('Escape');
  }
  await button(page, 'Why?').click();
  await page.locator('.term').first().click();
  await inspect('Why?', page.locator('.definition'));
  await button(page, 'Close').click();
  await page.locator('.editor textarea').focus();
  await inspect('the text editor', page.locator('.editor textarea:focus'));
  await page.keyboard.type(' = = ');
  await page.keyboard.press('Tab');
  await inspect('refused text', page.getByRole('alert'));
  await visit(page, 'descent?steps=many&nonsense=1');
  await inspect('a refused link', page.locator('.refusal'));
  for (const [link, shown] of [
    ['overview', '.thumbnail'],
    ['overview?q=rosenbrock', '.links'],
    ['systems?exercise=Solve it', '.exercise'],
    ['matrices?view=eigen&exercise=', '.exercise'],
    ['descent?embed=', '.embedded'],
    ['systems?embed=2', '.embedded'],
    ['lecture?link1=taylor&link2=pca', '.lecture'],
  ]) {
    await visit(page, link);
    await inspect(link, page.locator(shown).first());
  }
  await button(page, 'Teach').click();
  for (const tab of ['Lecture', 'Exercise', 'Embed']) {
    await button(page, tab).click();
    await inspect(tab, page.locator('.teach'));
  }
  return faults;
}

for (const [name, options] of [
  ['light', {}],
  ['dark', { colorScheme: 'dark' }],
  ['phone', PHONE],
]) {
  const accessible = (what, findFaults) =>
    journey(
      `${what}: ${name}`,
      'systems',
      async (page) => {
        await page.evaluate(axe.source);
        assert.deepEqual(await findFaults(page), []);
      },
      options,
    );
  accessible('menus, the editor, alerts and the teaching pages pass axe', faultsOfWhatOpens);
  // A later tab changes only the picture.
  accessible('every view passes axe', (page) =>
    faultsOfEveryView(page, (tab) => violations(page, tab ? '.panels' : 'html')),
  );
}

journey('Tab goes on from the text editor to the buttons of its equations', 'systems', async (page) => {
  await page.locator('.editor textarea').focus();
  await page.keyboard.press('Tab');
  assert.equal(await page.locator(':focus').getAttribute('aria-label'), 'Show equation 1');
  assert.ok(await page.locator(':focus').evaluate((button) => button.checkVisibility({ opacityProperty: true })));
});
