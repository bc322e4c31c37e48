// The one Chromium that every table is timed in.
import { launch, serve } from '../tests/browser/site.mjs';
import { watchModules } from './waiting.mjs';

const [site, browser] = [await serve(), await launch()];

export const VERSION = browser.version();

export async function inPage(path, work) {
  const page = await browser.newPage({ serviceWorkers: 'block', viewport: { width: 1440, height: 900 } });
  await page.addInitScript(watchModules);
  await page.goto(site.origin + path);
  return work(page).finally(() => page.close());
}

export async function closeBrowser() {
  await browser.close();
  site.close();
}
