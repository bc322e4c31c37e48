// Times a real drag: raw mouse events in, the main thread's busy time out.

const WARM_UP_MOVES = 10;
export const PIXELS_PER_MOVE = 5;
const MOVES_EACH_WAY = 14;

export const median = (values) => quantile(values, 0.5);

const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1) + 0.5)];

/** In the page: for each frame that followed a move, how long after the move the main thread finished it. */
function watchFrames() {
  const [delays, channel] = [[], new MessageChannel()];
  let waitingSince = null;
  channel.port1.onmessage = ({ data }) => delays.push(performance.now() - data);
  const onFrame = () => {
    channel.port2.postMessage(waitingSince);
    waitingSince = null;
  };
  const onMove = (event) => {
    if (waitingSince === null) requestAnimationFrame(onFrame);
    waitingSince ??= event.timeStamp;
  };
  addEventListener('pointermove', onMove, true);
  addEventListener('pointerup', () => removeEventListener('pointermove', onMove, true), { capture: true, once: true });
  window.frameDelays = delays;
}

const sessions = new WeakMap();

/** One for each page, so that a page that is used again does not gather them. */
export function sessionOf(page) {
  if (!sessions.has(page)) sessions.set(page, page.context().newCDPSession(page));
  return sessions.get(page);
}

export async function busyMilliseconds(session) {
  const { metrics } = await session.send('Performance.getMetrics');
  return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
}

/** Drags to and fro along `direction` from `grip`, one move a frame, and ends away from where it began. */
export async function timeDrag(page, grip, direction, moves, warmUpMoves = WARM_UP_MOVES) {
  const session = await sessionOf(page);
  const mouse = (type, { x, y }, buttons = 1) =>
    session.send('Input.dispatchMouseEvent', {
      type,
      x,
      y,
      buttons,
      button: buttons || type === 'mouseReleased' ? 'left' : 'none',
      clickCount: 1,
    });
  const place = (move) => {
    const distance =
      PIXELS_PER_MOVE * (2 + Math.abs(((move + MOVES_EACH_WAY) % (2 * MOVES_EACH_WAY)) - MOVES_EACH_WAY));
    return { x: grip.x + direction[0] * distance, y: grip.y + direction[1] * distance };
  };
  const framesDone = () =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  await session.send('Performance.enable');
  await mouse('mouseMoved', grip, 0);
  await mouse('mousePressed', grip);
  for (let move = 0; move < warmUpMoves; move++) await mouse('mouseMoved', place(move));
  await page.evaluate(watchFrames);
  await framesDone();

  const [busyBefore, began] = [await busyMilliseconds(session), performance.now()];
  for (let move = warmUpMoves; move < warmUpMoves + moves; move++) await mouse('mouseMoved', place(move));
  await framesDone();
  const [busy, seconds] = [(await busyMilliseconds(session)) - busyBefore, (performance.now() - began) / 1000];

  const delays = await page.evaluate(() => window.frameDelays);
  await mouse('mouseReleased', place(warmUpMoves + moves - 1), 0);
  return { perFrame: busy / moves, framesPerSecond: delays.length / seconds, latency: quantile(delays, 0.95) };
}
