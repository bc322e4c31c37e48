// Ways to read and work the page as a user does.
import { readFile } from 'node:fs/promises';
import { setTimeout as pause } from 'node:timers/promises';
import { PNG } from 'pngjs';

export const settled = (page) => page.waitForSelector('main[aria-busy="false"]', { timeout: 60_000 });

/** Pictures get their size, and are first drawn, in the frame after they appear. */
export const nextFrame = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));

export const button = (page, name) => page.getByRole('button', { name, exact: true });

export const handle = (page, name) =>
  page.locator(`[aria-roledescription="handle"][aria-label="${name}"]:visible`).first();

export const verdict = (page) => page.locator('.verdict [role=status]').first().textContent();

/** An exact result such as "-3/2". */
export const toNumber = (text) =>
  text
    .split('/')
    .map(Number)
    .reduce((numerator, denominator) => numerator / denominator);

/** Chromium silently drops a page’s eleventh download within a second. */
const DOWNLOAD_GAP_MS = 120;
const downloadGaps = new WeakMap();

export async function exported(page, item) {
  await downloadGaps.get(page);
  await settled(page);
  await button(page, 'Export').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, item).click()]);
  downloadGaps.set(page, pause(DOWNLOAD_GAP_MS));
  return readFile(await download.path());
}

export const results = async (page) => JSON.parse(await exported(page, 'Results (JSON)'));

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function thumbOf(slider) {
  const { x, y, width, height } = await slider.boundingBox();
  const share = await slider.evaluate(({ min, max, value }) => (value - min) / (max - min));
  return { x: x + 9 + share * (width - 18), y: y + height / 2 };
}

export const shifted = ({ x, y }, right, down) => ({ x: x + right, y: y + down });

export const between = (from, to, share) => shifted(from, (to.x - from.x) * share, (to.y - from.y) * share);

export async function dragByMouse(page, from, to, beforeRelease = () => {}) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 6 });
  await beforeRelease();
  await page.mouse.up();
}

/** Each finger is a pair: where it lands, and where it lifts. */
export async function dragByFingers(page, fingers) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, share) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: type === 'touchEnd' ? [] : fingers.map(([from, to], id) => ({ id, ...between(from, to, share) })),
    });
  await touch('touchStart', 0);
  for (let step = 1; step <= 8; step++) await touch('touchMove', step / 8);
  // A finger that lifts while moving flings the page, and the next tap would only stop it.
  await page.waitForTimeout(120);
  await touch('touchEnd');
  await session.detach();
}

export const dragByTouch = (page, from, to) => dragByFingers(page, [[from, to]]);

/** The share of an image's pixels that have a colour, as against white, grey or black. */
export function colourfulness(png) {
  const { data } = PNG.sync.read(png);
  let coloured = 0;
  for (let index = 0; index < data.length; index += 4) {
    const channels = [data[index], data[index + 1], data[index + 2]];
    if (Math.max(...channels) - Math.min(...channels) > 28) coloured++;
  }
  return coloured / (data.length / 4);
}

export const chooseFile = (page, name, content) =>
  page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(content) });

/** Into the box under the equations. */
export const paste = (page, text) =>
  page.locator('textarea.add').evaluate((box, value) => {
    box.value = value;
    box.dispatchEvent(new InputEvent('input', { bubbles: true, inputType: 'insertFromPaste' }));
  }, text);
