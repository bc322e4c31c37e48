// Input that comes while the page is still slow from the last is not lost.
import assert from 'node:assert/strict';
import { journey } from './journey.mjs';
import { results, verdict } from './page.mjs';

/** To the page, all its work seems slow, and timers come well after the next input. */
function lag() {
  const [now, later] = [Date.now, setTimeout];
  let lost = 0;
  Date.now = () => now() + (lost += 20);
  window.setTimeout = (work, wait = 0) => later(work, wait + 200);
}

journey(
  'keys typed straight after a click are kept, and show at once',
  'systems',
  async (page) => {
    await page.getByRole('spinbutton', { name: 'Matrix: row 1 of b' }).click();
    await page.keyboard.type('3\n');
    assert.match(await verdict(page), /x=3,y=3/);
  },
  { prepare: lag },
);

journey(
  'two cells that are left in quick succession are both kept',
  'systems?eq=x+y=3;x-y=1&grid=1',
  async (page) => {
    await page.getByLabel('Row 1, column 3').click();
    await page.keyboard.type('7\n5\n');
    assert.deepEqual((await results(page)).solution, ['6', '1']);
  },
  { prepare: lag },
);
