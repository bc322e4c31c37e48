// The unpacked archive on a plain static server: offline, and across an update.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtemp, readFile, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { results, settled } from './page.mjs';
import { ROOT, launch, serve } from './site.mjs';

const browser = await launch();
after(() => browser.close());

async function visited(walk) {
  const folder = await mkdtemp(join(tmpdir(), 'eigenscope-'));
  const [, version] = (await readFile(join(ROOT, 'Cargo.toml'), 'utf8')).match(/^version = "(.*)"/m);
  execFileSync('tar', ['-xzf', join(ROOT, `target/eigenscope-${version}.tar.gz`), '-C', folder]);
  await rename(join(folder, `eigenscope-${version}`), join(folder, 'course'));
  const [site, context] = [await serve(folder), await browser.newContext()];
  const open = async (link) => {
    const page = await context.newPage();
    await page.goto(`${site.origin}/course/#/${link}`);
    await settled(page);
    return page;
  };
  try {
    const first = await open('systems');
    await first.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 });
    await walk({ first, open, site, folder: join(folder, 'course') });
  } finally {
    await Promise.all([context.close(), site.close(), rm(folder, { recursive: true })]);
  }
}

/** Puts the same files in the place of the release, under another name. */
async function publishAgain(folder) {
  const old = (await readdir(folder)).find((name) => name.startsWith('release-'));
  await rename(join(folder, old), join(folder, 'release-next'));
  for (const name of ['index.html', 'offline.js'])
    await writeFile(join(folder, name), (await readFile(join(folder, name), 'utf8')).replaceAll(old, 'release-next'));
  return old;
}

const releasesUsed = (page) =>
  page.evaluate(() => [
    ...new Set(performance.getEntriesByType('resource').flatMap(({ name }) => name.match(/release-\w+/) ?? [])),
  ]);

test('after one visit to one lab, every module and data set works with the server gone', () =>
  visited(async ({ open, site }) => {
    site.close();
    assert.equal((await results(await open('pca?data=digits'))).rows, 1797);
    assert.ok((await results(await open('pca?data=photo'))).variances.length > 100);
    assert.deepEqual((await results(await open('systems?eq=x+y=5;x-y=1'))).solution, ['3', '2']);
  }));

test('an open page keeps its release through an update, and a new page gets the new one, offline too', () =>
  visited(async ({ first, open, site, folder }) => {
    const old = await publishAgain(folder);
    const second = await open('systems');
    assert.deepEqual(await releasesUsed(second), ['release-next']);
    await second.waitForFunction(
      () => {
        navigator.serviceWorker.getRegistration().then(({ waiting }) => (window.isKept = Boolean(waiting)));
        return window.isKept;
      },
      null,
      { timeout: 60_000, polling: 100 },
    );
    site.close();
    await first.evaluate(() => (location.hash = '#/pca?data=iris'));
    await first.getByText('150 rows').first().waitFor();
    assert.deepEqual(await releasesUsed(first), [old]);
    const third = await open('pca?data=wine');
    assert.deepEqual([(await results(third)).rows, await releasesUsed(third)], [178, ['release-next']]);
  }));
