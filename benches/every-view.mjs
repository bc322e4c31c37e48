// Times each view's load, a drag and a slider: on both of its inputs, at full speed and with the CPU slowed.
import assert from 'node:assert/strict';
import { settled, thumbOf } from '../tests/browser/page.mjs';
import { inPage } from './browser.mjs';
import { PIXELS_PER_MOVE, sessionOf, timeDrag } from './measure.mjs';
import { printHead } from './report.mjs';
import { dice } from './seeded.mjs';
import { actAndWait } from './waiting.mjs';

/** Chromium slows only the page's own thread: not the worker, nor the process that runs WebGL. */
const SLOWDOWNS = [1, 4];
const WARM_UP_MOVES = 1;
const MOVES = 5;
const ACTIONS = ['load', 'drag', 'slider'];

/** In the page: the address now, and the long tasks from now on. */
function watchGesture() {
  window.longTasks?.observer.disconnect();
  const seen = [];
  const observer = new PerformanceObserver((list) => seen.push(...list.getEntries()));
  observer.observe({ type: 'longtask' });
  window.longTasks = { observer, seen };
  window.addressBefore = location.hash;
}

/** In the page. A handle that was missed would still move the camera, so that does not count. */
function hasChanged(isCamera) {
  const kept = (address) => (isCamera ? address : address.replace(/&camera\.[^&]*/g, ''));
  return kept(location.hash) !== kept(window.addressBefore);
}

/** In the page, after the frame that shows the gesture's end. */
async function longestTask() {
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const { observer, seen } = window.longTasks;
  return Math.max(0, ...[...seen, ...observer.takeRecords()].map(({ duration }) => duration));
}

/** In the page: the middle of the first handle that nothing covers, or else a corner of the first picture. */
function findGrip(name) {
  const handles = document.querySelectorAll(`[aria-roledescription=handle]${name ? `[aria-label="${name}"]` : ''}`);
  for (const handle of handles) {
    const [{ x, y, width, height }, stage] = [handle.getBoundingClientRect(), handle.closest('.stage')];
    const grip = { x: x + width / 2, y: y + height / 2 };
    if (width && stage.contains(document.elementFromPoint(grip.x, grip.y))) return { grip, isCamera: false };
  }
  const stage = document.querySelector('.stage')?.getBoundingClientRect();
  return stage && { grip: { x: stage.x + 40, y: stage.y + 60 }, isCamera: true };
}

async function dragOf(page, view) {
  const found = await page.evaluate(findGrip, view.handle);
  return found && { ...found, direction: [1.6, 1.2] };
}

/** The first slider that is not a list's pager: towards its farther end, by a quarter of the track or at least one step. */
async function slideOf(page) {
  const slider = page.locator('[type=range]:not([aria-label="Rows shown"]):enabled:visible').first();
  if (!(await slider.count())) return undefined;
  const reach = await slider.evaluate((input) => {
    input.scrollIntoView({ block: 'nearest' });
    const [min, max, step, value] = [input.min, input.max, input.step, input.value].map(Number);
    return (value - min < max - value ? 1 : -1) * input.clientWidth * Math.max(0.25, step / (max - min));
  });
  return { grip: await thumbOf(slider), direction: [reach / (PIXELS_PER_MOVE * (WARM_UP_MOVES + MOVES + 1)), 0] };
}

async function timeGesture(page, gesture) {
  if (!gesture) return undefined;
  await page.evaluate(watchGesture);
  const { perFrame } = await timeDrag(page, gesture.grip, gesture.direction, MOVES, WARM_UP_MOVES);
  // A long address is written a moment after the gesture.
  await page
    .waitForFunction(hasChanged, gesture.isCamera, { timeout: 10_000 })
    .catch(() => assert.fail('a gesture changed nothing'));
  await settled(page);
  return { time: perFrame, block: await page.evaluate(longestTask) };
}

async function visit(page, link) {
  await page.evaluate(async (hash) => {
    if (location.hash === hash) return;
    location.hash = hash;
    await new Promise((done) => addEventListener('hashchange', done, { once: true }));
  }, `#/${link}`);
  await settled(page);
}

/** Leaves the page in another lab, so that the view is built afresh, or waiting for the file. Returns what loads it. */
async function prepare(page, { link, file }, size, seed) {
  const address = link(size, dice(seed));
  if (!file) {
    await visit(page, address.startsWith('systems') ? 'elimination?eq=x=1&view=lu' : 'systems?eq=x=1');
    return `#/${address}`;
  }
  const [make, shape] = file(size);
  await visit(page, address);
  await page.evaluate(make, { ...shape, seed });
  return 'choose';
}

async function timeView(page, view, size, slowdown) {
  const session = await sessionOf(page);
  const action = await prepare(page, view, size, size + slowdown);
  await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  const load = await page.evaluate(actAndWait, action);
  assert.deepEqual(await page.locator('[role=alert]').allTextContents(), []);
  const [named] = view.link(size, dice(0)).match(/view=(?!scores|map)\w+/) ?? [''];
  assert.ok(page.url().includes(named), `${named} was lost`);
  const drag = await timeGesture(page, await dragOf(page, view));
  const slider = await timeGesture(page, await slideOf(page));
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  return { load, drag, slider };
}

function inputCell({ sizes, unit }) {
  if (typeof unit === 'function') return sizes.map(unit).join(' / ');
  return `${sizes.map((size) => size.toLocaleString('en')).join(' / ')} ${unit}`;
}

function timeCell(timings, action) {
  const times = timings.map((timing) => timing[action]?.time.toFixed(0));
  return times.some(Boolean) ? times.map((time) => time ?? '–').join(' / ') : '';
}

function longestCell(timings) {
  const blocks = timings.flatMap((timing) => ACTIONS.map((action) => [timing[action]?.block ?? 0, action]));
  const [block, action] = blocks.toSorted(([a], [b]) => b - a)[0];
  return block ? `${block.toFixed(0)}, ${action}` : '< 50';
}

async function timeRow(page, view) {
  const cells = [view.name, inputCell(view)];
  for (const slowdown of SLOWDOWNS) {
    const timings = [];
    for (const size of view.sizes) timings.push(await timeView(page, view, size, slowdown));
    cells.push(...ACTIONS.map((action) => timeCell(timings, action)), longestCell(timings));
  }
  return `| ${cells.join(' | ')} |`;
}

export async function printEveryView(chosen) {
  console.log('\nIn ms, for the small input / the large one: to the results, or main-thread time per frame');
  printHead(
    `View | Input | Load | Drag | Slider | Longest task | Load, slowed ${SLOWDOWNS[1]}× | Drag | Slider | Longest task`,
  );
  // This link fetches the whole module and starts the worker, which no row should pay for.
  await inPage('/dist/#/pca?data=iris', async (page) => {
    await settled(page);
    for (const view of chosen) {
      const row = await timeRow(page, view).catch((cause) => {
        throw new Error(`${view.name} could not be timed`, { cause });
      });
      console.log(row);
    }
  });
}
