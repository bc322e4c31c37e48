// Any system: its readings, the grid, the parameter, the best fit, and the worker.
import assert from 'node:assert/strict';
import { PHONE, journey, reopened } from './journey.mjs';
import { button, centreOf, dragByMouse, handle, paste, results, settled, shifted, thumbOf, verdict } from './page.mjs';

const cell = (page, row, column) => page.getByLabel(`Row ${row}, column ${column}`, { exact: true });

journey('a pasted matrix says how it was read, and one click takes the other reading', 'systems', async (page) => {
  await paste(page, '1,500\t0\t3,000\n0\t2\t4');
  assert.deepEqual((await results(page)).A[0], ['1500', '0']);
  await button(page, 'Read it as 1.500').click();
  assert.deepEqual((await results(page)).A[0], ['3/2', '0']);
  await button(page, 'Take it all as A').click();
  assert.deepEqual((await reopened(page, results)).b, ['0', '0']);
  await button(page, 'Take its last column as b').click();
  assert.deepEqual((await results(page)).solution, ['2', '2']);
});

journey(
  'bad text is underlined where it stands, and a letter in a matrix can become the parameter',
  'systems',
  async (page) => {
    await paste(page, '[1 2 3\n 2 k 6]');
    const [mark, box] = [page.locator('.underlay mark'), await page.getByLabel('Equations').last().boundingBox()];
    assert.equal(await mark.textContent(), 'k');
    const { y } = await centreOf(mark);
    assert.ok(y > box.y + box.height / 2 && y < box.y + box.height, 'it is on the second line');
    await button(page, 'Make k the parameter').click();
    assert.deepEqual((await results(page)).special_values, [{ value: '4', solutions: 'many' }]);
  },
);

journey('the grid edits entries, refuses a blank, and grows', 'systems?eq=x+y=3;x-y=1', async (page) => {
  await page.getByRole('switch', { name: 'Grid' }).click();
  await cell(page, 1, 3).fill('7/2');
  await page.keyboard.press('Enter');
  await page.keyboard.type('1/2');
  await page.keyboard.press('Enter');
  assert.deepEqual((await results(page)).solution, ['2', '3/2']);
  await cell(page, 2, 1).fill('');
  await page.keyboard.press('Tab');
  assert.match(await page.getByRole('alert').textContent(), /Row 2, column 1: the cell is empty/);
  await cell(page, 2, 1).fill('1');
  await button(page, 'Add an unknown').click();
  await button(page, 'Add an equation').click();
  await cell(page, 3, 3).fill('2');
  await cell(page, 3, 4).fill('10');
  await page.keyboard.press('Enter');
  assert.deepEqual((await results(page)).solution, ['2', '3/2', '5']);
});

journey(
  'the slider catches on a special value, even an irrational one',
  'systems?eq=kx+2y=0;x+ky=0&at=0',
  async (page) => {
    const thumb = await thumbOf(page.getByRole('slider', { name: 'Parameter k' }));
    await dragByMouse(page, thumb, { ...thumb, x: (await centreOf(page.locator('.parameter .mark').last())).x });
    assert.match(await verdict(page), /infinitely many.*approximate/s);
    assert.match(page.url(), /at=sqrt\(2\)/);
    await button(page, 'Undo').click();
    assert.match(await verdict(page), /one solution/i);
  },
);

for (const [name, options] of [
  ['mouse', {}],
  ['phone', PHONE],
]) {
  journey(
    `one click gives least squares, and its points drag: ${name}`,
    'systems?eq=[1 1 1; 1 2 2; 1 3 2]',
    async (page) => {
      assert.match(await verdict(page), /triangle.*gives 0\s=\s/);
      await button(page, 'Find the best fit').click();
      assert.deepEqual((await results(page)).least_squares, ['2/3', '1/2']);
      const point = await centreOf(handle(page, 'Point 2'));
      await dragByMouse(page, point, shifted(point, 0, 40));
      const { A, b } = await results(page);
      assert.deepEqual([A[1], b[0], b[2], b[1] === '2'], [['1', '2'], '1', '2', false]);
    },
    options,
  );
}

journey('a large system goes to the worker, and only a page of it is on show', 'systems', async (page) => {
  const entry = (row, column) => ((row * row * 31 + column ** 3 * 17 + row * column * (row + 7)) % 1009) % 19;
  const line = (_, row) => Array.from({ length: 50 }, (_, column) => entry(row, column));
  const rows = Array.from({ length: 1000 }, line).map((row) => [
    ...row,
    row.reduce((sum, value) => sum + 2 * value, 0),
  ]);
  await Promise.all([page.waitForEvent('worker'), paste(page, rows.map((row) => row.join('\t')).join('\n'))]);
  assert.deepEqual((await results(page)).solution, Array(50).fill('2'));
  await button(page, 'Later rows').click();
  assert.deepEqual(await page.locator('.swatch').allTextContents(), ['6', '7', '8', '9', '10']);
  await page.waitForFunction(() => location.href.length > 100_000);
  await page.reload();
  assert.equal((await results(page)).rank, 50);
});

journey(
  'Open in… carries the system and its parameter there and back',
  'systems?eq=kx+y=3;x-y=0&at=2',
  async (page) => {
    await button(page, 'Open in Elimination').click();
    await button(page, 'Open in Systems').waitFor();
    assert.deepEqual((await results(page)).pivots, ['2', '-3/2']);
    await page.getByRole('button', { name: /no solution/ }).click();
    await button(page, 'Open in Systems').click();
    await settled(page);
    assert.match(await verdict(page), /At k = −1, no solution/);
  },
);
