// Starts the page, and stands by in case it panics.

/** The offline copy is fetched once the page is in use, so as not to slow its start. */
const OFFLINE_DELAY_MS = 1500;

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
 * @param {string} name
 * @returns {Promise<(...handover: unknown[]) => void>} The module's `start`.
 */
async function load(name) {
  const response = fetch(new URL(`${name}_bg.wasm`, import.meta.url));
  const module = await import(`./${name}.js`);
  await module.default({ module_or_path: response });
  return module.start;
}

/** With the styles that only it needs. */
async function loadWhole() {
  const sheet = Object.assign(document.createElement('link'), {
    rel: 'stylesheet',
    href: new URL('later.css', import.meta.url).href,
  });
  const styled = new Promise((onload, onerror) => document.head.append(Object.assign(sheet, { onload, onerror })));
  return (await Promise.all([load('page'), styled]))[0];
}

try {
  const wantsFirstLab = /^#?\/?(systems)?(\?|$)/.test(location.hash) && !/[?&](embed|exercise)\b/.test(location.hash);
  if (wantsFirstLab) (await load('first_page'))(loadWhole);
  else (await loadWhole())();
  // A visitor to a page that embeds one picture has not asked for the whole site. Without the copy, all else works.
  if (self === top) setTimeout(() => navigator.serviceWorker?.register('offline.js').catch(() => {}), OFFLINE_DELAY_MS);
} catch (error) {
  const splash = document.querySelector('.splash');
  if (splash)
    splash.textContent = 'Eigenscope could not start. It needs a connection to load, and a browser from 2023 or later.';
  throw error;
}
