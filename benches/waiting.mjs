// Times a change in the page, from the event to its results.

/** In the page: until the results are laid out. `block` is the longest hold on the main thread, or 0 if under 50 ms. */
export async function actAndWait(action) {
  const [input, chosen] = [document.querySelector('[type=file]'), new DataTransfer()];
  const blocks = [];
  new PerformanceObserver((list) => blocks.push(...list.getEntries())).observe({ type: 'longtask' });
  await new Promise((done) => setTimeout(done));
  const began = performance.now();
  if (action === 'choose') {
    chosen.items.add(window.table);
    input.files = chosen.files;
    input.dispatchEvent(new Event('change', { bubbles: true }));
  } else if (action === 'switch') {
    document.querySelector('[role=switch]').click();
  } else {
    location.hash = action;
    await new Promise((done) => addEventListener('hashchange', done, { once: true }));
  }
  for (let turn = 0; turn < 5; turn++) await Promise.resolve();
  // Each lab has an element of its own.
  const main = document.querySelector('main');
  if (main.ariaBusy === 'true') {
    await new Promise((done) =>
      new MutationObserver(() => main.ariaBusy === 'false' && done()).observe(main, { attributeFilter: ['aria-busy'] }),
    );
  }
  main.getBoundingClientRect();
  const time = performance.now() - began;
  await new Promise((done) => setTimeout(done, 400));
  return {
    time,
    answer: window.answeredAt - began,

    block: Math.max(0, ...blocks.map(({ duration }) => duration)),
  };
}

/** To be run before the page loads. */
export function watchModules() {
  const listen = Worker.prototype.addEventListener;
  Worker.prototype.addEventListener = function (kind, ...rest) {
    listen.call(this, kind, () => (window.answeredAt = performance.now()));
    listen.call(this, kind, ...rest);
  };
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...parts) => {
    const made = await instantiate(...parts);
    window.pageMemory = made.instance.exports.memory;
    return made;
  };
}
