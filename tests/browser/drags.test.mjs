// The same drags by mouse on a desktop and by touch on a phone.
import assert from 'node:assert/strict';
import { DESKTOP, PHONE, assertClose, journey, reopened } from './journey.mjs';
import {
  between,
  button,
  centreOf,
  colourfulness,
  dragByFingers,
  dragByMouse,
  dragByTouch,
  handle,
  nextFrame,
  results,
  shifted,
  thumbOf,
  toNumber,
  verdict,
} from './page.mjs';

const PLANES = 'systems?eq=2x-z=3;-x+3y=1;y+2z=3';

async function assertDrawn(page) {
  await nextFrame(page);
  for (const panel of await page.locator('.panel:visible').all()) {
    // A surface appears once its shaders are compiled.
    for (const canvas of await panel.locator('canvas:not([hidden])').all()) await canvas.waitFor();
    assert.ok(colourfulness(await panel.screenshot()) > 0.002, `blank: ${await panel.getAttribute('aria-label')}`);
  }
}

function assertSolves({ A, b, solution }) {
  const left = A.map((row) => row.reduce((sum, entry, index) => sum + toNumber(entry) * toNumber(solution[index]), 0));
  assertClose(left, b.map(toNumber));
}

for (const [hand, drag, device] of [
  ['mouse', dragByMouse, DESKTOP],
  ['touch', dragByTouch, PHONE],
]) {
  const show = (page, tab) => device === PHONE && page.getByRole('tab', { name: tab }).tap();
  const at = async (page, name) => {
    await handle(page, name).waitFor();
    await page.locator('.panel:visible').first().scrollIntoViewIfNeeded();
    return centreOf(handle(page, name));
  };

  journey(
    `${hand}: a line turns parallel, then shifts onto the other`,
    'systems',
    async (page) => {
      const [first, second, moved, pivot] = [
        await at(page, 'Line 1, handle 1'),
        await at(page, 'Line 1, handle 2'),
        await at(page, 'Line 2, handle 1'),
        await at(page, 'Line 2, handle 2'),
      ];
      const toward = Math.sign(moved.y - pivot.y) === Math.sign(first.y - second.y) ? 0.4 : -0.4;
      const parallel = shifted(pivot, toward * (first.x - second.x) + 2, toward * (first.y - second.y));
      await drag(page, moved, parallel);
      assert.match(await verdict(page), /No solution.*parallel/);
      assert.deepEqual([(await results(page)).rank, (await results(page)).augmented_rank], [1, 2]);
      await drag(page, between(pivot, parallel, 0.5), shifted(between(first, second, 0.5), 2, 0));
      assert.equal((await results(page)).solutions, 'many');
      await assertDrawn(page);
    },
    device,
  );

  journey(
    `${hand}: a plane tilts by its pin and shifts by its body`,
    PLANES,
    async (page) => {
      const [before, pin] = [await results(page), await at(page, 'Plane 2, tilt')];
      await drag(page, pin, shifted(pin, 14, -18));
      const tilted = await results(page);
      assert.notDeepEqual(tilted.A[1], before.A[1]);
      assert.deepEqual([tilted.A[0], tilted.A[2]], [before.A[0], before.A[2]]);
      assertSolves(tilted);
      const body = await centreOf(page.locator('.stage').first());
      await drag(page, body, shifted(body, -22, 20));
      const moved = await results(page);
      assert.deepEqual(moved.A, tilted.A);
      assert.equal(moved.b.filter((value, row) => value !== tilted.b[row]).length, 1);
      assertSolves(moved);
      assert.deepEqual(await reopened(page, results), moved);
      await assertDrawn(page);
    },
    device,
  );

  journey(
    `${hand}: a column dropped on b makes b that column alone`,
    'systems',
    async (page) => {
      await show(page, 'Column picture');
      await drag(page, await at(page, 'Column 1'), shifted(await at(page, 'b'), 2, 1));
      const { A, solution } = await results(page);
      assert.deepEqual(
        [A, solution],
        [
          [
            ['0', '-1'],
            ['3', '2'],
          ],
          ['1', '0'],
        ],
      );
      await assertDrawn(page);
      await button(page, 'Undo').click();
      assert.deepEqual((await results(page)).solution, ['1', '2']);
    },
    device,
  );

  journey(
    `${hand}: a point moves, and the variances follow`,
    'pca?points=-2,0;2,0;0,1;0,-1&camera.cloud=0,0,0,4,4,0,0',
    async (page) => {
      assertClose((await results(page)).variances, [8 / 3, 2 / 3]);
      const [left, right] = [await at(page, 'Point 1'), await at(page, 'Point 2')];
      await drag(page, right, between(left, right, 1.25));
      assertClose((await results(page)).variances, [(4 + 9 - 1 / 4) / 3, 2 / 3]);
      await assertDrawn(page);
    },
    device,
  );

  journey(
    `${hand}: the slider passes 2/λmax and descent diverges`,
    'descent?f=(x^2+10y^2)/2&start=-3.6,1.1&opt=gd&lr=0.05&steps=400',
    async (page) => {
      await assertDrawn(page);
      const thumb = await thumbOf(page.getByRole('slider', { name: 'Learning rate' }));
      await drag(page, thumb, shifted(thumb, 70, 0));
      const {
        runs: [{ lr, path, stop }],
        rate_limit: limit,
      } = await results(page);
      assert.ok(lr > limit && stop === 'diverged', `${lr} gave ${stop}`);
      assertClose(path[1], [-3.6 * (1 - lr), 1.1 * (1 - 10 * lr)]);
      assert.match(await verdict(page), /diverges.*limit is η = 0.2/);
    },
    device,
  );

  journey(
    `${hand}: the start moves on the contour map`,
    'descent?f=x^2+y^2&start=-2,1&opt=gd&lr=0.1',
    async (page) => {
      await show(page, 'Contours');
      const [start, bottom] = [await at(page, 'Start'), await centreOf(page.locator('.stage').nth(1))];
      await drag(page, start, between(start, bottom, 1.5));
      assertClose((await results(page)).runs[0].path.slice(0, 2).flat(), [1, -0.5, 0.8, -0.4]);
      await assertDrawn(page);
    },
    device,
  );
}

journey('the paths are redrawn before the frame in which the slider moved', 'descent', async (page) => {
  const [before, after] = await page.getByRole('slider', { name: 'Learning rate' }).evaluate(async (slider) => {
    const drawn = () => [...document.querySelectorAll('.stage')].map((stage) => stage.lastElementChild.innerHTML);
    const before = drawn();
    slider.stepDown(30);
    slider.dispatchEvent(new Event('input', { bubbles: true }));
    return [before, await new Promise((done) => requestAnimationFrame(() => done(drawn())))];
  });
  assert.ok(before.length === 2 && before.every((markup, index) => markup !== after[index]));
});

journey('Escape cancels a drag, and arrow keys move a handle', 'systems', async (page) => {
  const b = await centreOf(handle(page, 'b'));
  await dragByMouse(page, b, shifted(b, 80, 80), () => page.keyboard.press('Escape'));
  assert.ok(await button(page, 'Undo').isDisabled());
  await handle(page, 'b').press('ArrowRight');
  const [across, up] = (await results(page)).b.map(toNumber);
  assert.ok(across > 0 && across < 0.5 && up === 3, `${across}, ${up}`);
});

journey('points are added by a click and removed by a double click', 'pca', async (page) => {
  const { x, y } = await page.locator('.stage').boundingBox();
  await page.mouse.click(x + 90, y + 120);
  assert.equal((await results(page)).rows, 15);
  await handle(page, 'Point 15').dblclick({ force: true });
  assert.equal((await results(page)).rows, 14);
});

journey(
  'one finger on empty picture scrolls the page, and two zoom',
  'systems',
  async (page) => {
    const { x, y, width } = await page.locator('.stage').first().boundingBox();
    const empty = { x: x + width - 50, y: y + 250 };
    await dragByFingers(page, [
      [empty, shifted(empty, 20, 20)],
      [shifted(empty, -50, -20), shifted(empty, -90, -40)],
    ]);
    await page.waitForURL(/camera\.rows=/);
    assert.equal(await page.evaluate(() => scrollY), 0);
    await button(page, 'Reset view').first().tap();
    await dragByTouch(page, empty, shifted(empty, 0, -120));
    assert.ok((await page.evaluate(() => scrollY)) > 50);
    assert.ok(await button(page, 'Undo').isDisabled());
  },
  PHONE,
);
