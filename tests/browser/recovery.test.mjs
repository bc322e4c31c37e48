// The page recovers by itself when the browser takes away its WebGL context or its worker.
import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { follow } from './follow.mjs';
import { assertClose, journey } from './journey.mjs';
import { button, chooseFile, colourfulness, results } from './page.mjs';

/** A killed worker is noticed in about 3 s; the rest is for the job itself on a busy machine. */
const RECOVERY_MS = 60_000;

/** Only the canvas, since the paths over it have colour too. */
async function surfaceShare(page) {
  const picture = await page.evaluate(() => document.querySelector('.stage canvas:not([hidden])')?.toDataURL());
  return picture?.length > 'data:,'.length ? colourfulness(Buffer.from(picture.split(',')[1], 'base64')) : 0;
}

async function assertSurfaceReturns(page, before) {
  const deadline = Date.now() + RECOVERY_MS;
  while (Math.abs((await surfaceShare(page)) - before) > 0.01) {
    assert.ok(Date.now() < deadline, 'The surface was not drawn again');
    await page.waitForTimeout(200);
  }
  assert.equal(await page.getByText('needs WebGL2').count(), 0);
}

const loseContext = (page, isRestored) =>
  page.evaluate(async (isRestored) => {
    const canvas = document.querySelector('.stage canvas:not([hidden])');
    const extension = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const lost = new Promise((done) => canvas.addEventListener('webglcontextlost', () => setTimeout(done)));
    extension.loseContext();
    await lost;
    if (isRestored) extension.restoreContext();
  }, isRestored);

for (const [name, isRestored] of [
  ['restored', true],
  ['never restored', false],
]) {
  journey(`the surface returns each time its WebGL context is lost and ${name}`, 'descent', async (page) => {
    await page.locator('.stage canvas:not([hidden])').first().waitFor();
    const before = await surfaceShare(page);
    assert.ok(before > 0.05, `The surface covers only ${before}`);
    for (let loss = 0; loss < 2; loss++) {
      await loseContext(page, isRestored);
      await assertSurfaceReturns(page, before);
    }
  });
}

/** Lets a test kill the newest worker, or doom the next few jobs. The page is told of neither. */
function exposeWorkers() {
  const { postMessage, terminate } = Worker.prototype;
  const isBusy = () => document.querySelector('main').ariaBusy;
  let newest;
  const mishaps = {
    killed: (worker) => terminate.call(worker),
    killedSoon: (worker) => setTimeout(() => (terminate.call(worker), (window.busyAtDeath = isBusy())), 20),
    errors(worker) {
      terminate.call(worker);
      setTimeout(() => worker.dispatchEvent(new ErrorEvent('error')));
    },
  };
  window.doomed = [];
  window.killWorker = () => mishaps.killed(newest);
  Worker.prototype.postMessage = function (...message) {
    newest = this;
    postMessage.apply(this, message);
    const isJob = message[0]?.[0] instanceof Uint8Array;
    if (isJob) mishaps[window.doomed.shift()]?.(this);
  };
}

const doom = (page, ...mishaps) => page.evaluate((mishaps) => window.doomed.push(...mishaps), mishaps);

const standardise = (page) => page.getByRole('switch', { name: 'Standardise' }).click();

const ended = (page) => page.waitForSelector('main[aria-busy="false"]', { timeout: RECOVERY_MS });

async function recovered(page) {
  await ended(page);
  assert.deepEqual(await page.getByRole('alert').allTextContents(), []);
  assert.deepEqual(await page.evaluate(() => window.doomed), []);
  return results(page);
}

const workerJourney = (name, link, walk) => journey(name, link, walk, { prepare: exposeWorkers });

/** Their correlation is 0.6, so once standardised their variances are 1.6 and 0.4. */
const PAIRS = '-1.5,-1\n-0.5,-3\n0.5,3\n1.5,1\n';

const MISHAPS = {
  'is killed while idle': (page) => page.evaluate(() => window.killWorker()),
  'is killed as a job starts': (page) => doom(page, 'killed'),
  'errors in a job': (page) => doom(page, 'errors'),
};

// These mostly wait.
describe('the worker', { concurrency: 3 }, () => {
  for (const [name, befall] of Object.entries(MISHAPS)) {
    workerJourney(`${name}, and a built-in table is still refitted`, 'pca?data=iris&scale=0', async (page) => {
      await befall(page);
      await standardise(page);
      // From scikit-learn.
      assertClose((await recovered(page)).variances, [2.9184978, 0.9140305, 0.1467569, 0.0207148], 1e-6);
    });

    workerJourney(`${name}, and an opened file is read again`, 'pca?data=file&scale=0', async (page) => {
      await chooseFile(page, 'pairs.csv', `a,b\n${PAIRS}`);
      assertClose((await results(page)).scales, [1, 1]);
      await befall(page);
      await standardise(page);
      assertClose((await recovered(page)).variances, [1.6, 0.4]);
    });
  }

  workerJourney('is killed while reading a long file, and every row still counts', 'pca?data=file', async (page) => {
    await doom(page, 'killedSoon');
    await chooseFile(page, 'long.csv', `a,b\n${PAIRS.repeat(250_000)}`);
    const { rows, variances } = await recovered(page);
    assert.equal(await page.evaluate(() => window.busyAtDeath), 'true');
    assertClose([rows, ...variances], [1_000_000, 1.6, 0.4]);
  });

  workerJourney('is killed in mid-training, and the network ends the same', 'networks?epochs=1', async (page) => {
    // One slice is answered first, so the worker dies holding a half-trained network.
    await doom(page, 'spared', 'killed');
    await follow(page, 'networks?epochs=1500');
    await page.waitForFunction(() => window.doomed.length === 0);
    const interrupted = await recovered(page);
    assert.equal(interrupted.epochs, 1500);
    await page.reload();
    assert.deepEqual(await results(page), interrupted);
  });

  workerJourney('dies in the retry too, and the page says so and then works', 'pca?data=iris', async (page) => {
    await doom(page, 'killed', 'killed');
    await standardise(page);
    await ended(page);
    assert.match(await page.getByRole('alert').textContent(), /stopped before it finished/);
    await page.keyboard.press('Control+z');
    assertClose((await recovered(page)).variances.slice(0, 1), [2.9184978], 1e-6);
  });
});

/** Keeps back each reply while `window.held` is a list, as functions that deliver it. */
function holdReplies() {
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener('message', (event) => {
        if (!window.held || !event.isTrusted || !(event.data instanceof Uint8Array)) return;
        event.stopImmediatePropagation();
        window.held.push(() => this.dispatchEvent(new MessageEvent('message', { data: event.data })));
      });
    }
  };
}

/** A page that is slow to render finds both waiting: first the clicks, and then the reply that they make useless. */
async function clickAheadOfReply(page, link, names) {
  await page.evaluate(() => (window.held = []));
  await follow(page, link);
  await page.waitForFunction(() => window.held.length);
  if (await button(page, 'More…').isVisible()) await button(page, 'More…').click();
  const buttons = await Promise.all(names.map((name) => button(page, name).elementHandle()));
  await page.evaluate((buttons) => {
    buttons.forEach((own) => own.click());
    window.held.forEach((deliver) => deliver());
    window.held = undefined;
  }, buttons);
  await page.waitForSelector('#crash[open], main[aria-busy="false"]');
  assert.ok(await page.locator('#crash').isHidden(), 'The page crashed');
}

journey(
  'a late reply about one table is not taken for the next table’s',
  'pca?data=penguins',
  async (page) => {
    await clickAheadOfReply(page, 'pca?data=iris', ['Wine']);
    assert.equal((await results(page)).rows, 178);
  },
  { prepare: holdReplies },
);

journey(
  'a late reply to cancelled training is not taken for the next network’s',
  'networks?layers=3',
  async (page) => {
    await clickAheadOfReply(page, 'networks?layers=none', ['Cancel', 'Draw your own']);
    assert.equal((await results(page)).classes.length, 3);
  },
  { prepare: holdReplies },
);
