// Runs each test in a fresh page, and fails it on any error, policy violation or request to another origin.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { nextFrame, settled } from './page.mjs';
import { launch, serve } from './site.mjs';

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const [site, browser] = [await serve(), await launch()];
after(() => Promise.all([browser.close(), site.close()]));

export const addressOf = (link) => `${site.origin}/dist/#/${link}`;

/** `options` are Playwright's, and also `prepare`, run in the page before it loads, and `expectsErrors`. */
export function journey(name, link, walk, { prepare, expectsErrors, ...options } = DESKTOP) {
  test(name, async () => {
    const context = await browser.newContext({
      ...DESKTOP,
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
      ...options,
    });
    const [page, faults] = [await context.newPage(), []];
    context.setDefaultTimeout(60_000);
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    context.on(
      'request',
      (request) =>
        /^(blob:|data:)/.test(request.url()) || request.url().startsWith(site.origin) || faults.push(request.url()),
    );
    try {
      if (prepare) await page.addInitScript(prepare);
      await page.goto(addressOf(link));
      await settled(page);
      await nextFrame(page);
      await walk(page);
      if (!expectsErrors) assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });
}

export async function reopened(page, read) {
  const copy = await page.context().newPage();
  await copy.goto(await page.evaluate(() => location.href));
  return read(copy).finally(() => copy.close());
}

export function assertClose(actual, expected, tolerance = 1e-9) {
  const agrees =
    actual.length === expected.length &&
    actual.every((value, index) => Math.abs(value - expected[index]) <= tolerance * (1 + Math.abs(expected[index])));
  assert.ok(agrees, `${actual} is not ${expected}`);
}
