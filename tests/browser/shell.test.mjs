// Links, history, export, themes, and what happens when things break.
import assert from 'node:assert/strict';
import { PHONE, addressOf, journey } from './journey.mjs';
import {
  button,
  centreOf,
  colourfulness,
  dragByMouse,
  exported,
  handle,
  results,
  settled,
  shifted,
  verdict,
} from './page.mjs';

const turnTo = async (page, lab) => {
  await page.getByRole('link', { name: lab }).click();
  await page.locator('.tabs [aria-current]', { hasText: lab }).waitFor({ state: 'attached' });
  await settled(page);
};

async function moveB(page) {
  const b = await centreOf(handle(page, 'b'));
  await dragByMouse(page, b, shifted(b, 75, 70));
  return results(page);
}

journey('each lab keeps its work and undo while another shows', 'systems', async (page) => {
  const moved = await moveB(page);
  await turnTo(page, 'Descent');
  await turnTo(page, 'Systems');
  assert.deepEqual(await results(page), moved);
  await page.keyboard.press('Control+z');
  assert.deepEqual((await results(page)).b, ['0', '3']);
  await button(page, 'Redo').click();
  assert.deepEqual(await results(page), moved);
});

journey('Back, Forward and editing the address all work', 'systems', async (page) => {
  await button(page, 'Parallel').click();
  await page.goBack();
  await page.getByText('One solution').waitFor();
  await page.goForward();
  await page.getByRole('heading', { name: 'No solution' }).waitFor();
  await page.goto(addressOf('systems?eq=x+y=5;x-y=1'));
  await page.getByText('One solution').waitFor();
  assert.deepEqual((await results(page)).solution, ['3', '2']);
  await page.goto(addressOf('nowhere'));
  assert.match(await page.getByRole('alert').textContent(), /no lab “nowhere”/);
});

journey(
  'Copy link writes every key and the version',
  'descent?f=x^2&opt=adam',
  async (page) => {
    await button(page, 'Copy link').click();
    await page.getByText('Link copied').waitFor();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    assert.match(link, /#\/descent\?f=x\^2&start=[^&]+&opt=adam&lr=[^&]+&beta=0.9&steps=100&version=1$/);
  },
  { permissions: ['clipboard-read', 'clipboard-write'] },
);

for (const link of ['systems', 'pca?data=iris', 'descent']) {
  journey(`${link} exports as SVG and PNG`, link, async (page) => {
    const svg = String(await exported(page, 'Picture (SVG)'));
    const counts = await page.evaluate((text) => {
      const parsed = new DOMParser().parseFromString(text, 'image/svg+xml');
      return ['parsererror', 'path', 'text'].map((tag) => parsed.querySelectorAll(tag).length);
    }, svg);
    assert.ok(counts[0] === 0 && counts[1] > 5 && counts[2] > 10, String(counts));
    assert.ok(colourfulness(await exported(page, 'Picture (PNG)')) > 0.004);
  });
}

journey('the theme and presenter mode are remembered', 'systems', async (page) => {
  const look = () =>
    page.evaluate(() => [
      getComputedStyle(document.body).backgroundColor,
      getComputedStyle(document.documentElement).fontSize,
    ]);
  assert.deepEqual(await look(), ['rgb(247, 246, 242)', '16px']);
  await button(page, 'Display').click();
  await button(page, 'Dark').click();
  await page.getByRole('switch', { name: 'Presenter mode' }).click();
  await page.reload();
  await settled(page);
  assert.deepEqual(await look(), ['rgb(18, 21, 27)', '20px']);
});

journey('the keyboard alone adds a point, passes the others, and keeps its place', 'pca', async (page) => {
  const { rows } = await results(page);
  await page.locator('.stage').first().press('Enter');
  assert.equal((await results(page)).rows, rows + 1);
  await handle(page, 'Point 1').press('.');
  assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), 'Point 2');
  assert.ok((await page.locator('.handle[tabindex="0"]').count()) < 4);
  await button(page, 'More…').press('Enter');
  await page.waitForFunction(() => document.activeElement.closest('.examples'));
});

journey('a task notices when it is done', 'descent', async (page) => {
  await page.getByRole('slider', { name: 'Learning rate' }).fill('-0.5');
  await page.getByText('Done · 1 of').waitFor();
  await button(page, 'Next').click();
  assert.equal((await results(page)).runs.length, 3);
});

journey(
  'a panic is announced, and reloading keeps the work',
  'systems',
  async (page) => {
    const moved = await moveB(page);
    // The page treats a DOM call that fails as a bug.
    await page.evaluate(() => {
      Document.prototype.createElementNS = () => {
        throw new Error('broken on purpose');
      };
    });
    await page.getByRole('switch', { name: 'Try weights' }).click();
    await Promise.all([page.waitForEvent('load'), button(page, 'Reload with my work').click()]);
    assert.deepEqual(await results(page), moved);
  },
  { expectsErrors: true },
);

journey(
  'without WebGL2 only the surface is missing, and it says why',
  'descent',
  async (page) => {
    await page.getByText('needs WebGL2').waitFor();
    assert.ok(colourfulness(await page.locator('.panel').nth(1).screenshot()) > 0.3);
    assert.match(await verdict(page), /wins/);
  },
  {
    prepare: () => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
        return kind === 'webgl2' ? null : getContext.call(this, kind, ...rest);
      };
    },
  },
);

journey(
  'nothing runs while the page is idle',
  'descent',
  async (page) => {
    await button(page, 'Three rates').click();
    await button(page, 'Pause').waitFor();
    await button(page, 'Play').waitFor();
    await page.waitForTimeout(600);
    const before = await page.evaluate(() => window.wakeUps);
    await page.waitForTimeout(600);
    assert.ok(before > 0);
    assert.deepEqual(await page.evaluate(() => [window.wakeUps, document.getAnimations().length]), [before, 0]);
  },
  {
    reducedMotion: 'no-preference',
    prepare: () => {
      window.wakeUps = 0;
      for (const name of ['requestAnimationFrame', 'setTimeout', 'setInterval']) {
        const schedule = window[name];
        window[name] = (callback, ...rest) => schedule((time) => (window.wakeUps++, callback(time)), ...rest);
      }
    },
  },
);

for (const [name, device] of [
  ['1280 × 720', { viewport: { width: 1280, height: 720 } }],
  ['360 × 640', PHONE],
]) {
  journey(
    `every lab fits ${name}`,
    'systems',
    async (page) => {
      for (const lab of await page.locator('.tabs a').allTextContents()) {
        if (device === PHONE) await page.locator('nav .menu > button').tap();
        await turnTo(page, lab);
        const [right, bottom] = await page.evaluate(() => [
          document.documentElement.scrollWidth,
          document.documentElement.scrollHeight,
        ]);
        assert.ok(right <= device.viewport.width && (device === PHONE || bottom <= device.viewport.height), lab);
        const first = page.locator('.panel').first();
        assert.ok((await first.locator('.sheet').count()) || (await first.boundingBox()).height >= 280, lab);
      }
    },
    device,
  );
}
