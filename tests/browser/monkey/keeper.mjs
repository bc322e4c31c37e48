// Lets the monkey loose in a page, and turns any fault into an error that says how to replay it.
import { VIEWS } from '../views.mjs';

export const LABS = [...new Set(VIEWS.map((link) => link.split('?')[0]))];
export const SEED = Number(process.env.EIGENSCOPE_SEED ?? 1);

/** The smallest with the desktop layout, since without a GPU every pixel costs time. */
export const SMALL_WINDOW = {
  viewport: { width: 860, height: 540 },
  deviceScaleFactor: 0.5,
  reducedMotion: 'reduce',
  serviceWorkers: 'block',
};

const LONGEST_SILENCE_MS = 60_000;
const ACTIONS_SHOWN = 8;

export function release(page, lab) {
  const recent = [];
  let [silence, fail] = [];
  const faulted = new Promise((_, reject) => (fail = (cause) => reject(new Error(cause))));
  // A fault between two calls is reported by the next.
  faulted.catch(() => {});
  page.on('pageerror', (error) => fail(`Page error: ${error.stack || error.message}`));
  page.on('crash', () => fail('The tab crashed'));
  page.on('console', (message) => {
    if (message.type() === 'error') fail(`Console error: ${message.text()}`);
    if (message.type() !== 'debug') return;
    if (recent.push(message.text()) > ACTIONS_SHOWN) recent.shift();
    silence?.refresh();
  });

  async function call(name, argument) {
    silence = setTimeout(fail, LONGEST_SILENCE_MS, 'The page does not answer');
    const inPage = async ([name, argument]) => (await import('/tests/browser/monkey/player.mjs'))[name](argument);
    try {
      await Promise.race([faulted, page.evaluate(inPage, [name, argument])]);
    } catch ({ message }) {
      const replay = `Replay with EIGENSCOPE_SEED=${SEED} node tests/monkey.mjs ${lab}`;
      throw new Error(
        [message, `Address: ${page.url().slice(0, 2000)}`, 'Last actions:', ...recent, replay].join('\n  '),
      );
    } finally {
      clearTimeout(silence);
    }
  }

  return {
    play: (first, last) => call('play', { lab, seed: SEED, first, last }),
    stopOnSoundWork: () => call('stopOnSoundWork'),
    rest: () => call('rest', lab),
  };
}
