// Waits for the page no longer than it needs, since painting costs more than an action does.

const { setTimeout } = window;
let [isPutOff, isHurried] = [false, false];

// Yew renders in a microtask, but after 16 ms of work it puts off the rest with a timer of no delay.
window.setTimeout = (callback, delay, ...rest) => {
  isPutOff ||= !delay;
  return setTimeout(callback, delay, ...rest);
};

export const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

/** In a hurry, input piles up behind work that was put off, as it does on a slow device. */
export const hurry = (isWanted) => (isHurried = isWanted);

export async function rendered() {
  for (;;) {
    for (let turn = 0; turn < 8; turn++) await null;
    if (!isPutOff || isHurried) return;
    isPutOff = false;
    await pause(0);
  }
}

export async function painted() {
  await new Promise(requestAnimationFrame);
  await pause(0);
  await rendered();
}
