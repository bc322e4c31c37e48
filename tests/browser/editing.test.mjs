// Typing, scrubbing and opening files.
import assert from 'node:assert/strict';
import { PHONE, assertClose, journey } from './journey.mjs';
import {
  button,
  centreOf,
  chooseFile,
  colourfulness,
  dragByMouse,
  handle,
  results,
  settled,
  shifted,
  verdict,
} from './page.mjs';

const TABLE = 'a;b;kind\n-2;0;<b>x</b>\n2;0;<b>x</b>\n0;1,5;y\n0;-1,5;y\n';

journey('bad text stays with its cause, over the last good picture', 'systems', async (page) => {
  await page.locator('[data-line="1"] .formula').click();
  await page.keyboard.type('x^2');
  assert.match(await page.getByRole('alert').textContent(), /Equation 2.*not linear/);
  assert.equal(await page.getByRole('textbox', { name: 'Equations' }).inputValue(), '2x - y = 0\n-x + 2y = 3x^2');
  assert.ok(await handle(page, 'Line 2, handle 1').isVisible());
  for (let erased = 0; erased < 4; erased++) await page.keyboard.press('Backspace');
  await page.keyboard.type('6');
  assert.deepEqual((await results(page)).solution, ['2', '4']);
  await button(page, 'Undo').click();
  assert.deepEqual((await results(page)).solution, ['1', '2']);
});

journey('a matrix entry is typed and scrubbed, and the equations follow', 'systems', async (page) => {
  const entry = page.getByRole('spinbutton', { name: 'Matrix: row 1 of b' });
  await entry.click();
  await page.keyboard.type('1/3\n');
  assert.deepEqual((await results(page)).solution, ['11/9', '19/9']);
  const other = await centreOf(page.getByRole('spinbutton', { name: 'Columns: row 2 of b' }));
  await dragByMouse(page, other, shifted(other, 61, 0));
  assert.equal(await page.locator('[data-line="1"] math').textContent(), '−x+2y=4');
});

journey('the add box appends an equation and takes a whole matrix', 'systems', async (page) => {
  const add = page.getByPlaceholder('Add an equation');
  await add.pressSequentially('x + y = 9\n');
  assert.match(await verdict(page), /No solution/);
  await add.fill('1\t0\t5\n0\t2\t1\n');
  assert.deepEqual((await results(page)).solution, ['5', '1/2']);
});

journey('a line can be hidden, weights tried and b swept', 'systems?eq=x+2y=1;2x+4y=2', async (page) => {
  await page.getByRole('switch', { name: 'Show equation 2' }).click();
  assert.equal(await handle(page, 'Line 2, handle 1').count(), 0);
  await page.getByRole('switch', { name: 'Try weights' }).click();
  assert.equal(await page.locator('.footer [role=status]').textContent(), 'miss 1.12');
  await page.getByRole('spinbutton', { name: 'Weight x' }).click();
  await page.keyboard.type('0\n');
  assert.equal(await page.locator('.footer [role=status]').textContent(), 'miss 0');
  await page.getByRole('switch', { name: 'Sweep every b' }).click();
  await page.getByText('the columns reach only a line').waitFor();
});

journey(
  'the key row types on a phone, with the verdict above the keyboard',
  'systems?eq=x+y=2;x=1',
  async (page) => {
    await page.locator('[data-line="1"] .formula').tap();
    await page.locator('.key-row').getByText('−').tap();
    await page.locator('.key-row').getByText('x').tap();
    assert.match(await verdict(page), /Check: 0.5\s\+\s1.5/);
    const { y, height } = await page.getByRole('heading', { level: 1 }).boundingBox();
    assert.ok(y + height < 340);
  },
  PHONE,
);

journey(
  'a bad link value is named and can be mended in place',
  'descent?f=x^2&start=1&opt=gd&lr=fast',
  async (page) => {
    assert.match(await page.getByRole('alert').textContent(), /“lr”.*“fast” is not a number/);
    assert.equal(await page.getByRole('textbox', { name: 'lr' }).inputValue(), 'fast');
    await page.getByRole('textbox', { name: 'lr' }).fill('0.25');
    await page.keyboard.press('Enter');
    assertClose((await results(page)).runs[0].path[2], [0.25]);
  },
);

journey('the timeline steps, scrubs, plays and stops', 'descent?f=x^2&start=1&opt=gd&lr=0.25&steps=4', async (page) => {
  await button(page, 'Step').click();
  await button(page, 'Step').click();
  assert.match(await page.locator('.footer').textContent(), /step 2 of 4.*=0.25$/);
  await page.getByRole('slider', { name: 'Timeline' }).fill('3');
  await page.waitForURL(/step=3/);
  await button(page, 'Play').click();
  await page.getByText('step 4 of 4').waitFor();
  assert.equal((await results(page)).runs[0].path.length, 5);
});

journey('a link waits for a file and applies its settings to it', 'pca?data=file&scale=0', async (page) => {
  await chooseFile(page, 'table.csv', TABLE);
  assertClose((await results(page)).variances, [8 / 3, 1.5]);
  assert.deepEqual(await page.locator('.legend li').allTextContents(), ['●<b>x</b>', '▲y']);
  await page.getByRole('switch', { name: 'Standardise' }).click();
  assertClose((await results(page)).variances, [1, 1]);
  await chooseFile(page, 'empty.csv', '');
  assert.match(await page.getByRole('alert').textContent(), /empty/);
  await button(page, 'Undo').click();
  assert.equal((await results(page)).rows, 4);
});

journey('a big table dropped on Systems opens in PCA, painted on a canvas', 'systems', async (page) => {
  await page.evaluate(() => {
    const rows = Array.from(
      { length: 5000 },
      (_, row) => `${Math.sin(row)},${Math.cos(3 * row)},${Math.sin(row) + Math.sin(7 * row)}`,
    );
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([rows.join('\n')], 'waves.csv'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  });
  await page.getByText('waves.csv').waitFor();
  await settled(page);
  assert.equal((await results(page)).rows, 5000);
  assert.ok(colourfulness(await page.locator('.stage').first().screenshot()) > 0.02);
});

journey(
  'an added equation comes into view on a phone',
  'systems?eq=x=1;y=2;x+y=3;x-y=-1',
  async (page) => {
    await page.getByPlaceholder('Add an equation').pressSequentially('2x = 2\n');
    await page.waitForFunction(() => {
      const [row, list] = ['[data-line="4"]', '.typeset'].map((own) =>
        document.querySelector(own).getBoundingClientRect(),
      );
      return row.bottom <= list.bottom + 1;
    });
  },
  PHONE,
);
