// Starts the page, and stands by in case it panics.

const script = /** @type {HTMLScriptElement} */ (document.querySelector('script[data-wasm]'));
const crash = /** @type {HTMLDialogElement} */ (document.getElementById('crash'));

/**
 * A Rust panic ends in a WebAssembly trap, after which nothing in the module can be trusted.
 * @param {unknown} error
 */
function stopIfFatal(error) {
  if ((error instanceof WebAssembly.RuntimeError || error instanceof RangeError) && !crash.open) crash.showModal();
}

addEventListener('error', (event) => stopIfFatal(event.error));
addEventListener('unhandledrejection', (event) => stopIfFatal(event.reason));

// The address holds the current lab, and session storage the others.
crash.addEventListener('close', () => {
  try {
    if (crash.returnValue === 'forget') {
      history.pushState(null, '', '#');
      for (const key of Object.keys(sessionStorage)) if (key.startsWith('eigenscope.')) sessionStorage.removeItem(key);
    }
  } finally {
    location.reload();
  }
});

/**
 * @param {string | undefined} bindings
 * @param {string | undefined} wasm
 * @returns {Promise<(...handover: unknown[]) => void>} The module's `start`.
 */
async function load(bindings, wasm) {
  const response = fetch(String(wasm));
  const module = await import(String(bindings));
  await module.default({ module_or_path: response });
  return module.start;
}

const loadWhole = () => load(script.dataset.bindings, script.dataset.wasm);
// The small module's files have fixed names; the whole one's hashed name keeps a cache from mixing two releases.
const loadFirst = () => load(`./first_page.js?${script.dataset.wasm}`, `./first_page_bg.wasm?${script.dataset.wasm}`);

try {
  const wantsFirstLab = /^#?\/?(systems)?(\?|$)/.test(location.hash);
  if (wantsFirstLab) (await loadFirst())(loadWhole);
  else (await loadWhole())();
} catch (error) {
  const splash = document.querySelector('.splash');
  if (splash)
    splash.textContent = 'Eigenscope could not start. It needs a connection to load, and a browser from 2023 or later.';
  throw error;
}
