// What the monkey can do. Each action says what it is about to do, or returns at once if it finds nothing to do it to.
import { freeingAddress } from './address.mjs';
import { change, click, focus, paste, point, press, pressDown, setValue, turnWheel } from './events.mjs';
import { painted } from './pace.mjs';
import { tableFor, textFor } from './texts.mjs';

const HANDLES = 'main [aria-roledescription=handle]';
const BOXES = 'main :is(textarea, input:not([type]), [role=spinbutton])';
const CONTROLS =
  'main :is(button, summary, select, .typeset):not(.examples *, .open-in *, :disabled), .progress button';
const KEYS = 'ArrowLeft ArrowRight ArrowUp ArrowDown Delete Escape Enter PageUp PageDown + - 0'.split(' ');

export const labOnShow = () => labOf(document.querySelector('.tabs [aria-current]'));

const labOf = (tab) => tab.hash.match(/\w+/)[0];

const nameOf = (element) => `“${(element.ariaLabel ?? element.textContent).trim().slice(0, 40)}”`;

function find(dice, selector) {
  return dice.pick([...document.querySelectorAll(selector)].filter((element) => element.checkVisibility()));
}

function placeIn(element, across = 0.5, down = 0.5) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: Math.round(x + across * width), y: Math.round(y + down * height) };
}

const dragOf =
  (selector, isAimed) =>
  async ({ dice, say }) => {
    const target = find(dice, selector);
    if (!target) return;
    const from = isAimed ? placeIn(target) : placeIn(target, dice.roll(), dice.roll());
    const reach = dice.pick([20, 80, 80, 600]);
    const [right, down] = [dice.within(reach), dice.within(reach)];
    const held = dice.pick([{}, {}, {}, {}, { altKey: true }, { shiftKey: true }]);
    const interruption = dice.chance(0.15) && dice.pick(['Escape', 'Delete', 'Control+z']);
    say(`drag ${nameOf(target)} from ${from.x},${from.y} by ${right},${down}`, ...Object.keys(held), interruption);
    // A stage captures the pointer, and may replace the handle.
    const holder = target.closest('.stage') ?? target;
    const at = (share) => ({ x: from.x + share * right, y: from.y + share * down });
    await pressDown(target, from, held);
    await point(holder, 'pointermove', at(0.5), held);
    if (interruption) await press(interruption);
    await point(holder, 'pointermove', at(1), held);
    await point(holder, dice.chance(0.05) ? 'pointercancel' : 'pointerup', at(1), held);
  };

async function slide({ dice, say }) {
  const slider = find(dice, 'main input[type=range]');
  if (!slider) return;
  const shares = [dice.roll(), dice.pick([0, 1, dice.roll(), dice.roll()])];
  const values = shares.map((share) => Number(slider.min) + share * (slider.max - slider.min));
  say(`slide ${nameOf(slider)} through ${values.join(' to ')}`);
  await focus(slider);
  for (const value of values) await setValue(slider, value);
  if (dice.chance(0.1)) await press('Escape');
  await change(slider);
}

async function tap({ dice, say }) {
  const target = find(dice, dice.chance(0.3) ? HANDLES : 'main :is(.stage, .chart)');
  if (!target) return;
  const [place, times] = [placeIn(target, dice.roll(), dice.roll()), 1 + dice.below(2)];
  say(`tap ${nameOf(target)} at ${place.x},${place.y} × ${times}`);
  const holder = target.closest('.stage') ?? target;
  await point(holder, 'pointermove', place);
  for (let time = 0; time < times; time++) await click(holder, place);
}

async function wheel({ dice, say }) {
  const stage = find(dice, 'main .stage');
  if (!stage) return;
  const [place, distance] = [placeIn(stage, dice.roll(), dice.roll()), dice.within(400)];
  say(`wheel ${distance} on ${nameOf(stage)} at ${place.x},${place.y}`);
  await turnWheel(stage, place, distance, dice.chance(0.5));
}

async function pressKey({ dice, say }) {
  const target = find(dice, dice.pick([HANDLES, BOXES, 'main :is(.stage, input[type=range])', 'main']));
  if (!target) return;
  const key = dice.pick(KEYS);
  say(`press ${key} on ${target.matches('main') ? 'the page' : nameOf(target)}`);
  await focus(target);
  await press(key);
}

async function undoOrRedo({ dice, say }) {
  const keys = dice.chance(0.65) ? 'Control+z' : 'Control+y';
  say(`press ${keys}`);
  await focus(document.body);
  await press(keys);
}

async function write({ dice, say }) {
  const target = find(dice, BOXES);
  if (!target) return;
  const text = textFor(dice, labOnShow(), target.value ?? target.ariaValueNow);
  const [isPasted, ending] = [dice.chance(0.4), dice.pick(['Enter', 'Enter', 'leave', 'leave', 'Escape', 'stay'])];
  say(`${isPasted ? 'paste' : 'type'} ${JSON.stringify(text).slice(0, 120)} into ${nameOf(target)}, then ${ending}`);
  await focus(target);
  if (target.role === 'spinbutton') await press('Enter');
  const box = document.activeElement;
  if (!box.matches('textarea, input')) return;
  if (isPasted) await paste(box, text);
  else for (const typed of [text.slice(0, dice.below(text.length)), text]) await setValue(box, typed);
  if (ending === 'leave') await change(box).then(() => focus(document.body));
  else if (ending !== 'stay') await press(ending);
}

async function pasteTable({ dice, say }) {
  const table = tableFor(dice);
  say(`paste the table ${JSON.stringify(table)}`);
  await focus(document.body);
  await paste(document.body, table);
}

const clickOn =
  (selector) =>
  async ({ dice, say }) => {
    const target = find(dice, selector);
    if (!target) return;
    if (!target.matches('select')) {
      say(`click ${nameOf(target)}`);
      return click(target, placeIn(target));
    }
    const option = dice.pick(target.options);
    say(`choose ${nameOf(option)} in ${nameOf(target)}`);
    await focus(target);
    option.selected = true;
    await change(target);
  };

const move = (go) => freeingAddress(() => Promise.resolve(go()).then(painted));

export const turnTo = (lab) =>
  move(() => [...document.querySelectorAll('.tabs a')].find((tab) => labOf(tab) === lab).click());

async function changeLab({ dice, say }) {
  if (dice.chance(0.5)) return move(() => clickOn('.open-in button')({ dice, say }));
  const lab = labOf(dice.pick(document.querySelectorAll('.tabs a')));
  say(`turn to ${lab}`);
  await turnTo(lab);
}

/** `navigation` knows only this site's entries, so it cannot leave. */
async function travel({ dice, say }) {
  const way = navigation.canGoForward && dice.chance(0.6) ? 'forward' : navigation.canGoBack && 'back';
  if (!way) return;
  say(`go ${way}`);
  // The page may overtake the move by writing its address.
  await move(() => Promise.allSettled(Object.values(navigation[way]())));
}

const WEIGHTED = [
  [14, dragOf(HANDLES, true)],
  [6, dragOf('main .stage', false)],
  [5, dragOf('main .adjustable', true)],
  [9, slide],
  [7, tap],
  [4, wheel],
  [12, pressKey],
  [8, undoOrRedo],
  [14, write],
  [1, pasteTable],
  [2, clickOn('main td')],
  [28, clickOn(CONTROLS)],
  [4, clickOn('.examples button')],
  [1, changeLab],
  [1, travel],
];

/** Each as often as it should be drawn. */
export const ACTIONS = WEIGHTED.flatMap(([weight, action]) => Array(weight).fill(action));
