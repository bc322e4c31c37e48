// Every view at sizes from a phone to a 4K screen.
import assert from 'node:assert/strict';
import { PHONE, journey } from '../journey.mjs';
import { layoutFaults } from './measure.mjs';
import { faultsOfEveryView } from './tour.mjs';

const screen = (width, height, options) => ({ ...options, viewport: { width, height } });
const prepare = () => localStorage.setItem('eigenscope.settings', 'presenter=1&version=1');

for (const [name, options] of [
  ['a phone', PHONE],
  ['a phone on its side', screen(844, 390, PHONE)],
  ['1440 × 900 zoomed to 200%', screen(720, 450, { deviceScaleFactor: 2 })],
  ['1024 × 768', screen(1024, 768)],
  ['1280 × 720', screen(1280, 720)],
  ['1280 × 720 in presenter mode', screen(1280, 720, { prepare })],
  ['1440 × 900', screen(1440, 900)],
  ['3840 × 2160', screen(3840, 2160)],
]) {
  journey(
    `every view fits ${name}`,
    'systems',
    async (page) => {
      assert.equal(await page.locator(':root[data-presenter]').count(), options.prepare ? 1 : 0);
      assert.deepEqual(await faultsOfEveryView(page, () => page.evaluate(layoutFaults, options.viewport.width)), []);
    },
    options,
  );
}
