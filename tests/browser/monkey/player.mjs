// The monkey's loop, which runs inside the page.
import { ACTIONS, labOnShow, turnTo } from './actions.mjs';
import { address, holdingAddress } from './address.mjs';
import { diceFor } from './dice.mjs';
import { focus, press } from './events.mjs';
import { awaitWork, watch } from './inspect.mjs';
import { painted, pause, rendered } from './pace.mjs';

const FRAME_EVERY = 25;
const WAIT_EVERY = 50;

const inspect = watch();
const knownStages = new WeakSet();

/** Through the console, so that the record outlives a page that hangs. */
const announce = (number, words) => console.debug(`${number}. ${words}\n      at ${address().slice(0, 2000)}`);

async function act(lab, seed, number) {
  const dice = diceFor(lab, seed, number);
  let hasActed = false;
  const say = (...words) => {
    hasActed = true;
    announce(number, words.filter(Boolean).join(', '));
  };
  if (labOnShow() !== lab && dice.chance(0.3)) {
    say(`turn back to ${lab}`);
    await turnTo(lab);
  }
  while (!hasActed) await dice.pick(ACTIONS)({ dice, say });
}

/** A new stage draws nothing until a frame has given it its size. */
function hasNewStage() {
  const fresh = [...document.querySelectorAll('main .stage')].filter((stage) => !knownStages.has(stage));
  fresh.forEach((stage) => knownStages.add(stage));
  return fresh.length > 0;
}

export const play = ({ lab, seed, first, last }) =>
  holdingAddress(async () => {
    for (let number = first; number <= last; number++) {
      await act(lab, seed, number);
      if (number === last) await rendered();
      if (number % WAIT_EVERY === 0) await awaitWork({ mustFinish: false });
      if (hasNewStage() || number % FRAME_EVERY === 0) await painted();
      inspect();
    }
  });

/** Pauses, and undoes until there are results that a link can hold: no refused text, and no file. */
export async function stopOnSoundWork() {
  announce('–', 'pause, and undo any refused text');
  const isUnsound = () => document.querySelector('[role=alert]') || /data=(file|picture)/.test(address());
  const named = (words) => [...document.querySelectorAll('button')].find((own) => own.textContent === words);
  for (;;) {
    // A number keeps its own refusal, which Undo does not clear.
    await focus(document.querySelector('.number-typing input') ?? document.body);
    await press('Escape');
    await focus(document.body);
    named('Pause')?.click();
    await rendered();
    await awaitWork({ mustFinish: true });
    if (!isUnsound()) break;
    (named('Undo').disabled ? document.querySelector('.examples .chips button') : named('Undo')).click();
    await painted();
  }
  // The address waits for a pause.
  await pause(600);
  inspect();
}

/** Goes to the lab's first example, so that one measurement of memory can be compared with another. */
export async function rest(lab) {
  announce('–', 'rest on the first example');
  await press('Escape');
  await focus(document.body);
  await awaitWork({ mustFinish: false });
  await turnTo(lab);
  while (labOnShow() !== lab) await painted();
  document.querySelector('.examples .chips button').click();
  await painted();
  await awaitWork({ mustFinish: true });
  await painted();
  inspect();
}
