// The service worker. It keeps one whole release, and gives the newest page that it can get.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// `./dev seal` fills in these two.
const release = 'RELEASE';
const files = 'FILES'.split(' ');

const home = worker.registration.scope;
/** Other sites on this origin, and other copies of this one, have caches of their own. */
const cacheOf = (/** @type {string} */ name) => `eigenscope ${home} ${name}`;
const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(cacheOf('')));
/** How long a bad connection may keep the page from starting. */
const PATIENCE_MS = 3000;

/** The page is stored last, so a cache that has one is complete. */
async function install() {
  const page = await fetch(home, { cache: 'no-cache' });
  if (!page.ok || !(await page.clone().text()).includes(release)) throw new Error('The site is being updated.');
  const cache = await caches.open(cacheOf(release));
  await cache.addAll(files.map((file) => `${release}/${file}`));
  await cache.put(home, page);
}

/** A browser activates a new worker only when the pages of the old one are all closed, so none still needs the old files. */
async function activate() {
  const old = (await ownCaches()).filter((name) => name !== cacheOf(release));
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function newestKeptPage() {
  for (const cacheName of (await ownCaches()).reverse()) {
    const page = await caches.match(home, { cacheName });
    if (page) return page;
  }
}

/** @param {Request} request */
async function page(request) {
  const [fetched, kept] = [fetch(request.url, { cache: 'no-cache', redirect: 'manual' }), await newestKeptPage()];
  if (!kept) return fetched;
  const usable = fetched.then(
    (response) => (response.status < 400 ? response : kept),
    () => kept,
  );
  return Promise.race([usable, new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS, kept))]);
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));
worker.addEventListener('fetch', (event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0];
  if (request.mode === 'navigate' && [home, `${home}index.html`].includes(path)) event.respondWith(page(request));
  else if (path.startsWith(`${home}release-`))
    event.respondWith(caches.match(path, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
});
