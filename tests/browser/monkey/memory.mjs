// Measures what a page holds, and judges whether that keeps growing.

const MB = 2 ** 20;

/** How much each may grow in a quarter of a run without counting as growth. */
const SLACK = { wasm: 2 * MB, heap: MB / 2, nodes: 200, listeners: 20 };

/** To run in the page before it loads. */
export function trackWasmMemory() {
  const { instantiateStreaming } = WebAssembly;
  window.wasmMemories = [];
  WebAssembly.instantiateStreaming = async (...given) => {
    const made = await instantiateStreaming(...given);
    window.wasmMemories.push(made.instance.exports.memory);
    return made;
  };
}

export async function measure(page) {
  const session = await page.context().newCDPSession(page);
  // The first collection only lets the finalisers run.
  for (let pass = 0; pass < 2; pass++) await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  await session.detach();
  const wasm = await page.evaluate(() => window.wasmMemories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0));
  return { wasm, heap: usedSize, nodes, listeners: jsEventListeners };
}

/**
 * Given a measurement after each quarter of a run, names what grew through both of the last two without slowing to
 * a quarter of its earlier pace. A cache that fills slows down, and a new high-water mark is a single step.
 */
export const stillGrowing = (quarters) =>
  Object.keys(SLACK).filter((name) => {
    const [earlier, ...later] = quarters.slice(1).map((quarter, index) => quarter[name] - quarters[index][name]);
    return Math.min(...later) > Math.max(SLACK[name], earlier / 4);
  });

export const summary = ({ wasm, heap, nodes, listeners }) =>
  [(wasm / MB).toFixed(1), (heap / MB).toFixed(1), nodes, listeners].join(' / ');
