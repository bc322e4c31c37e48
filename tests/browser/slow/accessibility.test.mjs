// axe-core on each kind of view, in both themes and on a phone.
import assert from 'node:assert/strict';
import axe from 'axe-core';
import { PHONE, journey } from '../journey.mjs';

for (const link of ['systems?weights=1,1', 'pca', 'pca?data=iris', 'descent']) {
  for (const [name, options] of [
    ['light', {}],
    ['dark', { colorScheme: 'dark' }],
    ['phone', PHONE],
  ]) {
    journey(
      `${link}, ${name}`,
      link,
      async (page) => {
        await page.evaluate(axe.source);
        const { violations } = await page.evaluate(() => window.axe.run());
        assert.deepEqual(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`),
          [],
        );
      },
      options,
    );
  }
}
