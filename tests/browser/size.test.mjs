// The download budgets, gzipped.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { journey } from './journey.mjs';
import { handle, settled } from './page.mjs';
import { ROOT } from './site.mjs';

const kilobytes = (paths) =>
  paths.reduce((sum, path) => sum + gzipSync(readFileSync(join(ROOT, path))).length, 0) / 1000;

journey(
  'the first load is at most 500 KB, and what is fetched later at most 1.5 MB a piece',
  'systems',
  async (page) => {
    await handle(page, 'b').waitFor();
    await page.waitForLoadState('networkidle');
    await settled(page);
    const fetched = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname),
    );
    const first = kilobytes(['dist/index.html', ...new Set(fetched)]);
    const release = readdirSync(join(ROOT, 'dist')).find((name) => name.startsWith('release-'));
    const [worker, whole] = ['worker', 'page'].map((name) =>
      kilobytes([`dist/${release}/${name}.js`, `dist/${release}/${name}_bg.wasm`]),
    );
    console.log(`first load ${first.toFixed(0)} KB, every lab ${whole.toFixed(0)} KB, worker ${worker.toFixed(0)} KB`);
    assert.ok(fetched.some((path) => path.endsWith('.wasm')));
    assert.ok(first <= 500 && whole <= 1500 && worker <= 1500);
  },
);
