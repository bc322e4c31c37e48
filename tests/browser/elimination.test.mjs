// Stepping through a method, working by hand, and having working checked.
import assert from 'node:assert/strict';
import { PHONE, journey, reopened } from './journey.mjs';
import { button, centreOf, results, verdict } from './page.mjs';

/** x = 1, y = 2, z = −1. */
const PROBLEM = 'eq=x+y+2z=1;2x+3y+z=7;x-y+z=-2';

const lastMatrix = (page) => page.locator('.sheet .line').first().locator('table').last().locator('tr').allInnerTexts();
const entries = async (page) => (await lastMatrix(page)).map((row) => row.trim().split(/\s+/).join(' '));

for (const [name, options] of [
  ['desktop', {}],
  ['phone', PHONE],
]) {
  journey(
    `steps go forwards and back, each with its reason: ${name}`,
    `elimination?${PROBLEM}`,
    async (page) => {
      await button(page, 'Next').click();
      assert.match(await verdict(page), /Step 1 of.*multiplier is 2/s);
      assert.deepEqual(await entries(page), ['1 1 2 1', '0 1 −3 5', '1 −1 1 −2']);
      const place = await button(page, 'Next').boundingBox();
      await button(page, 'Next').click();
      await button(page, 'Next').click();
      assert.deepEqual(await button(page, 'Next').boundingBox(), place, 'Next holds still');
      assert.match(await reopened(page, verdict), /Step 3 of/);
      await button(page, 'Back').click();
      assert.equal((await entries(page))[2], '0 −2 −1 −3');
      assert.ok(await button(page, 'Undo').isDisabled(), 'stepping changes nothing');
    },
    options,
  );
}

journey(
  'a plane turns as its step plays, and then the page rests',
  `elimination?${PROBLEM}`,
  async (page) => {
    const drawings = await page
      .locator('.stage svg')
      .last()
      .evaluateHandle((svg) => {
        const seen = new Set();
        new MutationObserver(() => seen.add(svg.innerHTML)).observe(svg, { subtree: true, attributes: true });
        return seen;
      });
    const count = () => drawings.evaluate((seen) => seen.size);
    await button(page, 'Next').click();
    await page.waitForFunction(() => document.querySelector('.stage').textContent.includes('3z = 5'));
    const shown = await count();
    await page.waitForTimeout(150);
    assert.deepEqual([shown > 3, await count()], [true, shown]);
  },
  { reducedMotion: 'no-preference' },
);

journey('by hand: chosen, typed, refused and hinted operations', `elimination?${PROBLEM}&view=hand`, async (page) => {
  await page.getByLabel('Multiplier').fill('2');
  await button(page, 'Apply').click();
  const typed = page.getByLabel('Row operation');
  await typed.fill('R3 *= 0');
  await typed.press('Enter');
  assert.match(await page.getByRole('alert').textContent(), /throw row 3 away/);
  assert.equal(await typed.inputValue(), 'R3 *= 0');
  await typed.fill('R3 - R1 -> R3');
  await typed.press('Enter');
  assert.match(await verdict(page), /Not yet in echelon form/);
  await button(page, 'Hint').click();
  assert.match(await page.locator('.hints').textContent(), /zero in row 3, column 2/);
  await button(page, 'Tell me').click();
  await page.getByRole('button', { name: /^Do / }).click();
  assert.match(await verdict(page), /Echelon form/);
  assert.deepEqual((await reopened(page, results)).by_hand[2], ['0', '0', '-7', '7']);
});

journey('a copied grid is checked row by row', `elimination?${PROBLEM}&view=check`, async (page) => {
  const enter = async (row, values) => {
    for (const [column, value] of values.entries())
      await page.getByLabel(`Row ${row}, column ${column + 1}`).fill(value);
    await page.keyboard.press('Enter');
  };
  await button(page, 'Copy the last grid').click();
  await enter(2, ['0', '1', '-3', '9']);
  assert.match(await verdict(page), /Matrix 2 goes wrong in row 2.*should be 5, not 9/s);
  assert.equal(await page.locator('.sheet .wrong').textContent(), '9');
  await enter(2, ['0', '1', '-3', '5']);
  assert.match(await verdict(page), /unfinished/);
  await button(page, 'Copy the last grid').click();
  await enter(3, ['0', '0', '1', '-1']);
  assert.deepEqual((await reopened(page, results)).check, { verdict: 'right' });
});

journey(
  'a practice problem is new each time, keeps its answer back, and can be undone',
  `elimination?${PROBLEM}&view=hand&ops=R2-=2R1`,
  async (page) => {
    const fresh = page.getByLabel('New practice problem');
    await fresh.getByRole('button', { name: 'None' }).click();
    assert.equal((await results(page)).solutions, 'none');
    await fresh.getByRole('button', { name: 'Needs a swap' }).click();
    assert.ok((await results(page)).steps.some((step) => step.includes('↔')));
    assert.doesNotMatch(await page.locator('.work').innerText(), /\(−?\d, −?\d, −?\d\)|x = /);
    await button(page, 'Undo').click();
    await button(page, 'Undo').click();
    assert.deepEqual((await results(page)).by_hand[1], ['0', '1', '-3', '5']);
  },
);

journey(
  'a long run is worked out in the worker, and only a few of its steps are on the page',
  'elimination',
  async (page) => {
    const row = (_, index) =>
      Array.from({ length: 31 }, (_, column) => ((index * 7 + column) ** 3 + index) % 23).join(',');
    const worker = page.waitForEvent('worker');
    await page.evaluate(
      (eq) => (location.hash = `#/elimination?method=gauss-jordan&eq=[${eq}]`),
      Array.from({ length: 30 }, row).join(';'),
    );
    await worker;
    const { steps } = await results(page);
    await page.getByRole('slider', { name: 'Step' }).press('End');
    assert.ok(
      steps.length > 500 &&
        (await page.locator('.caption').textContent()) === `step ${steps.length} of ${steps.length}`,
    );
    assert.ok((await page.locator('main *').count()) < 1500);
  },
);

journey(
  'Next stays under the thumb on a tall phone',
  'elimination',
  async (page) => {
    const { x, y } = await centreOf(button(page, 'Next'));
    for (let tap = 0; tap < 4; tap++) await page.touchscreen.tap(x, y);
    await page.getByRole('heading', { name: 'Step 4 of' }).waitFor();
  },
  { ...PHONE, viewport: { width: 390, height: 844 } },
);
