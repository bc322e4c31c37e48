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

try {
  const bindings = await import(String(script.dataset.bindings));
  await bindings.default({ module_or_path: script.dataset.wasm });
} catch (error) {
  const splash = document.querySelector('.splash');
  if (splash) splash.textContent = 'Eigenscope could not start. It needs a connection to load, and a browser from 2023 or later.';
  throw error;
}
