// The main journey of each lab, in Firefox.
import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import { between, centreOf, colourfulness, dragByMouse, shifted, thumbOf } from '../page.mjs';
import { exported, journey, labelled, press, results, settled, textOf } from './firefox.mjs';

const verdict = (page) => textOf(page, '.verdict [role=status]');
const placeOf = async (page, name) => centreOf(await page.waitForSelector(`.handle[aria-label="${name}"]`));
const assertNear = (actual, expected) => assert.ok(Math.abs(actual - expected) < 1e-6, `${actual} is not ${expected}`);

journey('Systems: b dragged onto a column is that column, and Ctrl+Z puts it back', 'systems', async (page) => {
  await dragByMouse(page, await placeOf(page, 'b'), await placeOf(page, 'Column 1'));
  assert.deepEqual((await results(page)).solution, ['1', '0']);
  await page.keyboard.down('Control');
  await page.keyboard.press('z');
  await page.keyboard.up('Control');
  assert.deepEqual((await results(page)).solution, ['1', '2']);
});

journey('Systems: typed equations are solved, and typeset as stacked fractions', 'systems', async (page) => {
  await page.click('.typeset .formula', { offset: { x: 180, y: 15 } });
  await page.keyboard.down('Control');
  await page.keyboard.press('a');
  await page.keyboard.up('Control');
  await page.keyboard.type('x + y = 2\nx - y = 1');
  assert.deepEqual((await results(page)).solution, ['3/2', '1/2']);
  const [above, below] = await Promise.all((await page.$$('h1 mfrac > *')).map(centreOf));
  assert.ok(Math.abs(above.x - below.x) < 1 && below.y - above.y > 8);
});

journey('Elimination steps forwards and back', 'elimination?eq=x+y+2z=1;2x+3y+z=7;x-y+z=-2', async (page) => {
  const lastRow = () =>
    page.$eval('.sheet .line', (line) => [...line.querySelectorAll('tr')].at(-1).innerText.trim().split(/\s+/));
  for (let step = 0; step < 3; step++) await press(page, 'Next');
  assert.deepEqual(await lastRow(), ['0', '0', '−7', '7']);
  await press(page, 'Back');
  assert.deepEqual(await lastRow(), ['0', '−2', '−1', '−3']);
});

journey('Matrices: a column dropped on the other flattens the plane', 'matrices?a=[2 0;1 1]', async (page) => {
  await dragByMouse(page, await placeOf(page, 'Column 2'), await placeOf(page, 'Column 1'));
  const { determinant, singular_values: stretches } = await results(page);
  assert.equal(determinant, '0');
  assertNear(stretches[0], Math.sqrt(10));
});

journey('PCA opens a CSV file', 'pca?data=file&scale=0', async (page) => {
  const chooser = await labelled(page, 'Open data file');
  await chooser.uploadFile(fileURLToPath(new URL('../../data/cross.csv', import.meta.url)));
  await page.waitForSelector('.stage');
  const { rows, variances } = await results(page);
  assert.equal(rows, 4);
  assertNear(variances[0], 8 / 3);
  assertNear(variances[1], 2 / 3);
});

journey('Taylor follows its centre and its order', 'taylor?f=e^x&at=0&probe=2&order=1&range=3', async (page) => {
  const [centre, probe] = [await placeOf(page, 'Centre'), await placeOf(page, 'Probe')];
  await dragByMouse(page, centre, between(centre, probe, 0.5));
  await page.focus('input[aria-label="Order"]');
  await page.keyboard.press('ArrowRight');
  assertNear((await results(page)).approximation, Math.E * (1 + 1 + 1 / 2));
});

journey('Descent: the slider sets the rate', 'descent?f=x^2+y^2&start=1,2&opt=gd&lr=0.01', async (page) => {
  const thumb = await thumbOf(await page.$('input[aria-label="Learning rate"]'));
  await dragByMouse(page, thumb, shifted(thumb, 40, 0));
  const [{ lr, path }] = (await results(page)).runs;
  assert.ok(lr > 0.015, String(lr));
  assertNear(path[1][1], 2 * (1 - 2 * lr));
});

journey('Networks learns the circle in the worker', 'networks?data=circle&speed=fast', async (page) => {
  const before = await results(page);
  await press(page, 'Play');
  await page.waitForFunction(() => document.querySelector('[data-samples]')?.dataset.samples > 10_000);
  await press(page, 'Pause');
  const after = await results(page);
  assert.ok(after.test_accuracy > 0.9 && after.train_loss < before.train_loss / 4);
});

journey('Quantum: two gates make one bit of entanglement', 'quantum?view=qubits&state=|00>', async (page) => {
  await press(page, 'H1');
  await press(page, 'CNOT');
  assertNear((await results(page)).entropy, 1);
});

journey('Back returns through a lab and an example', 'systems?eq=x+y=5;x-y=1', async (page) => {
  await press(page, 'Parallel');
  await press(page, 'Taylor');
  await labelled(page, 'Probe');
  await page.evaluate(() => history.back());
  await labelled(page, 'b');
  await settled(page);
  assert.match(await verdict(page), /No solution/);
  await page.evaluate(() => history.back());
  await page.waitForSelector('h1::-p-text(One solution)');
  assert.deepEqual((await results(page)).solution, ['3', '2']);
});

for (const link of ['systems', 'pca?data=iris', 'descent']) {
  journey(`${link} exports a PNG in colour`, link, async (page) => {
    assert.ok(colourfulness(await exported(page, 'Picture (PNG)')) > 0.004);
  });
}
