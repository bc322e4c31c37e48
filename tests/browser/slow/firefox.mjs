// Runs a journey in Firefox. A stock build speaks WebDriver BiDi, so it takes Puppeteer and not Playwright.
import assert from 'node:assert/strict';
import { mkdtemp, readFile, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { serve } from '../site.mjs';

const NO_BACKGROUND_NETWORK = {
  'app.normandy.enabled': false,
  'app.update.auto': false,
  'browser.region.network.url': '',
  'browser.region.update.enabled': false,
  'browser.safebrowsing.update.enabled': false,
  'browser.topsites.contile.enabled': false,
  'datareporting.usage.uploadEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.blocklist.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.trr.mode': 5,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'telemetry.fog.test.localhost_port': -1,
  'toolkit.telemetry.enabled': false,
};

assert.ok(process.env.FIREFOX, 'set FIREFOX to the path of Firefox');
const folder = await mkdtemp(join(tmpdir(), 'eigenscope-firefox-'));
const browser = await puppeteer.launch({
  browser: 'firefox',
  executablePath: process.env.FIREFOX,
  defaultViewport: { width: 1440, height: 900 },
  // Without this, a release build ignores services.settings.server.
  env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
  extraPrefsFirefox: {
    ...NO_BACKGROUND_NETWORK,
    'browser.download.alwaysOpenPanel': false,
    'browser.download.dir': folder,
    'browser.download.folderList': 2,
    'ui.prefersReducedMotion': 1,
  },
});
const site = await serve();
after(async () => {
  site.close();
  await browser.close();
  await rm(folder, { recursive: true });
});

export const settled = (page) => page.waitForSelector('main[aria-busy="false"]', { timeout: 60_000 });

export function journey(name, link, walk) {
  test(name, async () => {
    const [page, faults] = [await browser.newPage(), []];
    page.setDefaultTimeout(15_000);
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    try {
      await page.goto(`${site.origin}/dist/#/${link}`);
      await settled(page);
      await walk(page);
      assert.deepEqual(faults, []);
    } finally {
      await page.close();
    }
  });
}

export const labelled = (page, name) => page.waitForSelector(`[aria-label="${name}"]`);

/** Clicks the first button or link with these words. */
export const press = (page, words) =>
  page.locator(`::-p-xpath(//*[self::button or self::a][normalize-space()="${words}"])`).click();

export const textOf = (page, selector) => page.$eval(selector, (element) => element.textContent);

export async function exported(page, item) {
  await settled(page);
  await press(page, 'Export');
  await press(page, item);
  for (let tries = 0; tries < 150; tries++) {
    await pause(100);
    // Firefox keeps an empty file under the final name until its .part is whole.
    const [name, part] = await readdir(folder);
    const content = name && !part && !name.endsWith('.part') ? await readFile(join(folder, name)) : [];
    if (content.length) return rm(join(folder, name)).then(() => content);
  }
  assert.fail(`${item} did not download`);
}

export const results = async (page) => JSON.parse(await exported(page, 'Results (JSON)'));
