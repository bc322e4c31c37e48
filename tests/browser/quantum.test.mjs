// The Quantum lab, by pointer and keyboard.
import assert from 'node:assert/strict';

import { PHONE, assertClose, journey, reopened } from './journey.mjs';
import { button, centreOf, dragByMouse, dragByTouch, handle, nextFrame, results, settled, shifted } from './page.mjs';

journey('widening a packet narrows its momentum', 'quantum?v=0&box=-10,10&psi=exp(-x^2)&t=0', async (page) => {
  const [before, from] = [await results(page), await centreOf(handle(page, 'Width of the packet'))];
  await dragByMouse(page, from, shifted(from, 12, 0));
  const after = await results(page);
  assert.ok(after.delta_x > 1.3 * before.delta_x);
  assertClose([after.delta_x * after.delta_p], [0.5], 1e-4);
});

journey('a paused wave is reproduced by its link', 'quantum?v=0.8x^2&box=-3,3&mix=1,1&t=0', async (page) => {
  await button(page, 'Play').click();
  for (let frame = 0; frame < 5; frame++) await nextFrame(page);
  await button(page, 'Pause').click();
  const paused = await results(page);
  assert.ok(paused.t > 0);
  assert.deepEqual(await reopened(page, results), paused);
});

journey('levels rise with a dragged potential', 'quantum?knots=-2,3;0,0;2,3&mix=1&t=0', async (page) => {
  const [before, from] = [await results(page), await centreOf(handle(page, 'Potential, point 2'))];
  await dragByMouse(page, from, shifted(from, 0, -60));
  assert.ok((await results(page)).energies[0] > before.energies[0] + 0.1);
});

journey('two gates entangle, and the amplitudes open in Matrices', 'quantum?view=qubits&state=|00>', async (page) => {
  await button(page, 'H1').click();
  await button(page, 'CNOT').click();
  assertClose([(await results(page)).entropy], [1]);
  await button(page, 'Open in Matrices').click();
  await page.waitForURL(/matrices/);
  await settled(page);
  assertClose((await results(page)).singular_values, [Math.SQRT1_2, Math.SQRT1_2]);
});

journey(
  'a finger turns an analyser',
  'quantum?view=spin&angles=0,0&t=100',
  async (page) => {
    const from = await centreOf(handle(page, 'Analyser 2'));
    await dragByTouch(page, from, shifted(from, 40, 20));
    assert.ok((await results(page)).passed[1] < 0.49);
  },
  PHONE,
);
