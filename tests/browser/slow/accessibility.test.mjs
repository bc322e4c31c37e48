// axe-core on each kind of view, in both themes and on a phone.
import assert from 'node:assert/strict';
import axe from 'axe-core';
import { PHONE, journey } from '../journey.mjs';

for (const link of [
  'systems?weights=1,1',
  'systems?eq=kx+y=1;x+ky=1;x=0&fit=1&grid=1',
  'systems?eq=[1,2,0,1,3;2,4,1,1,7]',
  'elimination?step=2',
  'elimination?view=lu',
  'elimination?ops=R2-=R1',
  'elimination?digits=3',
  'elimination?working=[1 1 3;1 -1 1]%0A%0A[1 1 3;0 -2 4]',
  ...['map', 'product', 'eigen', 'svd', 'form'].map((view) => `matrices?view=${view}`),
  ...['train', 'signal', 'norm', 'overfit'].map((view) => `networks?view=${view}&vs=bn:1`),
  ...['waves', 'slits', 'spin', 'photoelectric', 'qubits'].map((view) => `quantum?view=${view}&t=1`),
  'pca',
  'pca?data=iris',
  'descent',
  'descent?fit=line&batch=3&step=2',
  'descent?l1=1&view=penalty',
  'descent?view=rates',
  'taylor',
  'taylor?f=x^3-3xy+ay^3',
  'taylor?f=x^2-y^2;2xy',
]) {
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
