// What must never be seen on the page.
import { pause } from './pace.mjs';

/** Rust prints an infinite float as `inf`. “NaN is not a number” is how the parser refuses a typed `nan`. */
const NOT_A_VALUE = /NaN(?! is not a number)|undefined|Infinity|(?<![a-z])inf(?![a-z])/;
const LONGEST_STALL_MS = 45_000;
const PATIENCE_MS = 1_000;

function check(text, where) {
  const index = text.search(NOT_A_VALUE);
  if (index >= 0) throw new Error(`${where} reads “${text.slice(Math.max(0, index - 60), index + 60)}”`);
}

/** Gives a function that throws if the page has crashed, or has shown a bad value since it was last called. */
export function watch() {
  const checkRecord = ({ target, attributeName, addedNodes }) => {
    if (attributeName) check(target.getAttribute(attributeName) ?? '', `${attributeName} of <${target.localName}>`);
    else if (target.nodeType === Node.TEXT_NODE) check(target.data, 'The text');
    else for (const node of addedNodes) check(node.outerHTML ?? node.data, 'The markup');
  };
  let fault;
  const observer = new MutationObserver((records) => {
    try {
      records.forEach(checkRecord);
    } catch (error) {
      fault ??= error;
    }
  });
  check(document.body.innerHTML, 'The markup');
  observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  return () => {
    if (document.getElementById('crash').open) throw new Error('The page crashed');
    if (fault) throw fault;
  };
}

const isBusy = () => document.querySelector('main').ariaBusy !== 'false';

/** Long training is no fault, so unless `mustFinish`, work that shows progress is left to run. */
export async function awaitWork({ mustFinish }) {
  const progress = () =>
    `${document.querySelector('progress')?.value || 0} ${document.querySelector('main').textContent}`;
  const start = performance.now();
  let seen;
  while (isBusy()) {
    await pause(5);
    const waited = performance.now() - start;
    if (waited > LONGEST_STALL_MS) throw new Error(`The page stayed busy for ${LONGEST_STALL_MS / 1000} s`);
    if (!mustFinish && waited > PATIENCE_MS && (seen ??= progress()) !== progress()) return;
  }
}
