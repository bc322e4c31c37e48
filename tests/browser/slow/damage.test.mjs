// Damaged and oversized links and files end in a clear refusal or in results, within caps on memory and time.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { after, test } from 'node:test';
import { follow } from '../follow.mjs';
import { results, settled } from '../page.mjs';
import { launch, serve } from '../site.mjs';
import { writeFiles } from './damage/files.mjs';
import { DAMAGED_LINKS } from './damage/links.mjs';

const CAP_MS = 20_000;
/** 512 MB for each WebAssembly module, and 256 MB for JavaScript. */
const MEMORY_CAPS = '--js-flags=--wasm-max-mem-pages=8192 --max-old-space-size=256';
const LONGEST_MESSAGE = 500;

const [site, browser] = [await serve(), await launch([MEMORY_CAPS])];
const folder = mkdtempSync(join(tmpdir(), 'eigenscope-'));
const files = writeFiles(folder);
after(async () => {
  await Promise.all([browser.close(), site.close()]);
  rmSync(folder, { recursive: true });
});

async function open(link) {
  const page = await browser.newPage({
    viewport: { width: 860, height: 540 },
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  });
  await page.goto(`${site.origin}/dist/#/${link}`);
  await settled(page);
  return page;
}

/** What the page said, or "results". */
async function outcome(page, harm) {
  await harm(page);
  const state = await page.waitForFunction(() => {
    if (document.getElementById('crash').open) return { hasCrashed: true };
    const said = [...document.querySelectorAll('[role=alert], .notice')].map(({ textContent }) => textContent.trim());
    const main = document.querySelector('main');
    return main.ariaBusy === 'false' && { said, isDimmed: main.matches('.stale') };
  });
  const { hasCrashed, said, isDimmed } = await state.jsonValue();
  assert.ok(!hasCrashed, 'the page crashed');
  for (const message of said) {
    assert.ok(message && message.length <= LONGEST_MESSAGE, `a message of ${message.length} characters`);
    assert.doesNotMatch(message, /stopped before it finished/, 'the worker crashed, and the alert names no cause');
  }
  if (said.length) return said[0];
  assert.ok(!isDimmed && Object.keys(await results(page)).length, 'neither an alert nor results');
  return 'results';
}

function withinCap(page, work) {
  let timer, fail;
  const failed = new Promise((_, reject) => {
    fail = reject;
    timer = setTimeout(reject, CAP_MS, new Error(`no answer in ${CAP_MS / 1000} s`));
  });
  page.once('pageerror', fail);
  return Promise.race([work, failed]).finally(() => {
    clearTimeout(timer);
    page.off('pageerror', fail);
  });
}

/** Seconds of the processor that the page and its worker have used, which a busy machine does not inflate. */
async function stopwatch(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  return async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ProcessTime').value;
}

/** One page takes each harm in turn, and is replaced only after a fault. */
async function endure(context, link, harms) {
  const [faults, timings] = [[], []];
  let page, clock;
  for (const [name, harm] of harms) {
    if (!page) clock = await stopwatch((page = await open(link)));
    const start = await clock();
    try {
      const said = await withinCap(page, outcome(page, harm));
      timings.push({ name, said, seconds: (await clock()) - start });
    } catch ({ message }) {
      faults.push(`${name}: ${message.split('\n')[0]}`);
      await page.close();
      page = undefined;
    }
  }
  timings.sort((one, other) => other.seconds - one.seconds);
  for (const { name, said, seconds } of timings.slice(0, 3))
    context.diagnostic(`${seconds.toFixed(1)} s, ${name}: ${said.slice(0, 100)}`);
  assert.deepEqual(faults, []);
  await page.locator('.examples .chips button').first().click();
  assert.ok(Object.keys(await results(page)).length, 'an example no longer gives results');
  await page.close();
}

const choose = (path) => (page) => page.locator('input[type=file]').setInputFiles(path);

test('the cap on memory holds, and a sound workbook is read under it', async () => {
  const page = await open('pca?data=file');
  await assert.rejects(
    page.evaluate(() => new WebAssembly.Memory({ initial: 1 }).grow(8192)),
    /RangeError/,
  );
  await choose(files.sound)(page);
  assert.equal((await results(page)).rows, 24);
  await page.close();
});

for (const [lab, links] of Object.entries(DAMAGED_LINKS)) {
  const harms = Object.entries(links).map(([name, query]) => [name, (page) => follow(page, `${lab}?${query}`)]);
  test(`damaged links in ${lab}`, (context) => endure(context, lab, harms));
}

// The other labs hand any file to PCA.
for (const lab of ['pca', 'descent', 'networks']) {
  const harms = files.damaged.map((path) => [basename(path), choose(path)]);
  test(`damaged files in ${lab}`, (context) => endure(context, `${lab}?data=file`, harms));
}
