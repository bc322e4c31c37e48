// The Matrices lab, and the ways into it.
import assert from 'node:assert/strict';

import { assertClose, journey } from './journey.mjs';
import { button, centreOf, dragByMouse, handle, results, shifted, verdict } from './page.mjs';

journey('a column dropped on the other flattens the plane', 'matrices?a=[2 0;1 1]', async (page) => {
  await dragByMouse(
    page,
    await centreOf(handle(page, 'Column 2')),
    shifted(await centreOf(handle(page, 'Column 1')), 2, 1),
  );
  assert.deepEqual((await results(page)).null_space, [['-1', '1']]);
  assert.match(await verdict(page), /flattens the plane onto a line/);
});

journey(
  'pointing at an entry of a product works it out',
  'matrices?a=[1 2;3 4]&b=[5 6;7 8]&view=product',
  async (page) => {
    await page.getByTitle('Row 2, column 2 of the product').hover();
    assert.match(await page.locator('.sheet').textContent(), /3·6\+4·8=50/);
    await page.getByRole('switch', { name: 'On the left' }).click();
    assert.deepEqual((await results(page)).product, [
      ['23', '34'],
      ['31', '46'],
    ]);
  },
);

journey('a system’s matrix opens here, and a large one is decomposed by the worker', 'systems', async (page) => {
  await button(page, 'Open in Matrices').click();
  await handle(page, 'Column 1').waitFor();
  await page.getByText('multiplies area by 3').waitFor();
  const path = Array.from({ length: 20 }, (_, row) =>
    Array.from({ length: 20 }, (_, column) => Number(Math.abs(row - column) === 1)).join('\t'),
  );
  await page.locator('.typeset .edit').click();
  await page.getByRole('textbox', { name: 'Matrix A' }).fill(path.join('\n'));
  assertClose(
    (await results(page)).eigenvalues.map(([real]) => real),
    path.map((_, place) => 2 * Math.cos((Math.PI * (place + 1)) / 21)),
  );
});
