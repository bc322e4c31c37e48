// Waits for the page no longer than it needs, since painting costs more than an action does.

export const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

/** Yew renders in a microtask. */
export async function rendered() {
  for (let turn = 0; turn < 8; turn++) await null;
}

export async function painted() {
  await new Promise(requestAnimationFrame);
  await pause(0);
}
