// Input made inside the page. A scripted event has no default action, so the browser's part is played here too.
import { rendered } from './pace.mjs';

const BUBBLING = { bubbles: true, cancelable: true, composed: true };

/** Says whether the default action is still due. */
async function send(target, Kind, type, details) {
  const isDue = (target.isConnected ? target : document.body).dispatchEvent(
    new Kind(type, { ...BUBBLING, ...details }),
  );
  await rendered();
  return isDue;
}

export const change = (control) => send(control, Event, 'change');

export async function focus(element) {
  const focusable = element.closest('button, input, select, textarea, summary, [tabindex]');
  if (focusable) focusable.focus({ preventScroll: true });
  else document.activeElement.blur();
  await rendered();
}

export const point = (target, type, { x, y }, details) =>
  send(target, PointerEvent, type, { clientX: x, clientY: y, pointerId: 1, pointerType: 'mouse', ...details });

export async function pressDown(target, place, details) {
  await point(target, 'pointerdown', place, details);
  if (await send(target, MouseEvent, 'mousedown')) await focus(target);
}

export async function click(target, place) {
  await pressDown(target, place);
  await point(target, 'pointerup', place);
  if (target.isConnected) await send(target, MouseEvent, 'click', { clientX: place.x, clientY: place.y });
}

export const turnWheel = (target, { x, y }, deltaY, ctrlKey) =>
  send(target, WheelEvent, 'wheel', { clientX: x, clientY: y, deltaY, ctrlKey });

export async function setValue(control, value, inputType = 'insertText') {
  if (!control.isConnected) return;
  control.value = value;
  await send(control, InputEvent, 'input', { inputType });
}

export async function paste(target, text) {
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', text);
  const isDue = await send(target, ClipboardEvent, 'paste', { clipboardData });
  if (isDue && 'value' in target) await setValue(target, text, 'insertFromPaste');
}

const SLIDER_STEPS = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1, PageDown: -10, PageUp: 10 };

async function actOnKey(target, key) {
  if (target.matches('input[type=range]') && key in SLIDER_STEPS) {
    await setValue(target, target.valueAsNumber + SLIDER_STEPS[key] * (Number(target.step) || 1));
    await change(target);
  } else if (key === 'Enter') {
    if (target.matches('textarea')) await setValue(target, `${target.value}\n`, 'insertLineBreak');
    else if (target.matches('main button, main summary')) target.click();
    else if (target.form) target.form.requestSubmit();
    else if (target.matches('input:not([type])')) await change(target);
  }
}

/** Such as `Enter` or `Control+z`, on whatever has the focus. */
export async function press(keys) {
  const details = { key: keys.replace('Control+', ''), ctrlKey: keys.startsWith('Control+') };
  const target = document.activeElement;
  if ((await send(target, KeyboardEvent, 'keydown', details)) && target.isConnected) await actOnKey(target, keys);
  await send(document.activeElement, KeyboardEvent, 'keyup', details);
}
