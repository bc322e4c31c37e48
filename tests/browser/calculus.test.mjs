// Descent's data, penalties and maps, and the Taylor lab.
import assert from 'node:assert/strict';

import { assertClose, journey } from './journey.mjs';
import { between, button, centreOf, chooseFile, dragByMouse, exported, handle, results, verdict } from './page.mjs';

journey('a dragged point moves the best line', 'descent?points=0,0;1,1;2,2;1,3&opt=gd', async (page) => {
  assertClose((await results(page)).minimum, [0.5, 1], 1e-6);
  await dragByMouse(page, await centreOf(handle(page, 'Point 4')), await centreOf(handle(page, 'Point 2')));
  assertClose((await results(page)).minimum, [0, 1], 1e-6);
  await page.getByRole('slider', { name: 'Batch size' }).press('Home');
  await page.getByText('1: stochastic').waitFor();
});

journey(
  'a table is fitted, and its runs download as CSV',
  'descent?data=file&scale=0&opt=gd&lr=0.1&steps=1&start=0,0',
  async (page) => {
    await chooseFile(page, 'marks.csv', 'Marks\n\nhours;mark\n0,5;2\n1,5;4\n1;3\n');
    assertClose((await results(page)).minimum, [1, 2], 1e-6);
    const last = String(await exported(page, 'Runs (CSV)'))
      .trim()
      .split('\r\n')
      .at(-1)
      .split(',');
    assertClose(last.slice(2, 5).map(Number), [1, 0.3, 1 / 3]);
  },
);

journey('L1 takes a coordinate to exactly zero', 'descent?f=(x-2)^2+(y-0.5)^2&opt=gd&view=penalty', async (page) => {
  await page.getByRole('spinbutton', { name: 'L1, as a number' }).click();
  await page.keyboard.type('2\n');
  assert.equal((await results(page)).runs[0].end[1], 0);
  assert.match(await verdict(page), /to \(1, 0\)/);
});

journey(
  'a click on the map chooses the rate, and Tune each is one undo step',
  'descent?f=x^2+10y^2&opt=momentum&lr=0.001&view=rates',
  async (page) => {
    const middle = await centreOf(page.locator('.stage').first());
    await page.mouse.click(middle.x, middle.y);
    const [chosen] = (await results(page)).runs;
    assert.ok(chosen.lr > 0.005 && Math.abs(chosen.beta - 0.5) < 0.1, `${chosen.lr}, ${chosen.beta}`);
    await button(page, 'Tune each').click();
    assert.ok((await results(page)).runs[0].losses[15] < chosen.losses[15]);
    await button(page, 'Undo').click();
    assert.deepEqual((await results(page)).runs, [chosen]);
  },
);

journey('the centre and the order set the polynomial', 'taylor?f=e^x&at=0&probe=2&order=1&range=3', async (page) => {
  const [centre, probe] = [await centreOf(handle(page, 'Centre')), await centreOf(handle(page, 'Probe'))];
  await dragByMouse(page, centre, between(centre, probe, 0.5));
  await page.getByRole('slider', { name: 'Order' }).fill('3');
  assertClose(
    (await results(page)).coefficients,
    [1, 1, 1 / 2, 1 / 6].map((share) => share * Math.E),
  );
});

journey('a function goes from Taylor to Descent and back', 'taylor?f=x^2-ay^2&with=a=2&at=1,0.5', async (page) => {
  await button(page, 'Open in Descent').click();
  await page.getByRole('slider', { name: 'Learning rate' }).waitFor();
  assertClose((await results(page)).runs[0].losses.slice(0, 1), [0.5]);
  await button(page, 'Open in Taylor').click();
  await button(page, 'Go to level ground').click();
  assert.equal((await results(page)).point, 'saddle');
});

const FAINT_SINES = Array.from({ length: 40 }, (_, turn) => `+sin(${turn + 1}x+y)/10^30`).join('');

journey(
  'a race too long for the page is finished by the worker, after a link and after a key',
  `descent?f=(x^2+y^2)/2${FAINT_SINES}&start=1,2&opt=gd&lr=0.0001&steps=10000`,
  async (page) => {
    const assertShrunk = ({ path, end, lr }) =>
      assertClose(
        end,
        path[0].map((start) => start * (1 - lr) ** 10_000),
      );
    assertShrunk((await results(page)).runs[0]);
    await handle(page, 'Start').press('ArrowRight');
    const [moved] = (await results(page)).runs;
    assert.ok(moved.path[0][0] > 1);
    assertShrunk(moved);
  },
);
