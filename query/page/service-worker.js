// Serves the site's files from the cache that offline.js fills, and ignores all other requests.

const FOLDER = new URL(".", location.href).href;
const CACHE = { cacheName: `ladder ${FOLDER}` };
const TIMEOUT_MILLISECONDS = 3000;

const worker = /** @type {any} */ (self);

/**
 * Network first, bypassing the HTTP cache. The page names all other files, which never change.
 * @param {Request} request
 */
async function freshPage(request) {
  const cached = await caches.match(FOLDER, CACHE);
  const fresh = fetch(request, { cache: "reload" });
  if (!cached) return fresh;
  const arrived = fresh.then(async (response) => {
    await response.clone().blob();
    return response.status >= 500 ? cached : response;
  });
  const timeout = new Promise((resolve) => setTimeout(resolve, TIMEOUT_MILLISECONDS, cached));
  return Promise.race([arrived.catch(() => cached), timeout]);
}

addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  const file = request.method === "GET" ? request.url.replace(/[?#].*/, "") : "";
  if (request.mode === "navigate" && [FOLDER, `${FOLDER}index.html`].includes(file)) {
    event.respondWith(freshPage(request));
  } else if (file.startsWith(`${FOLDER}ladder-files/`)) {
    event.respondWith(caches.match(file, CACHE).then((cached) => cached || fetch(request)));
  }
});

addEventListener("install", () => worker.skipWaiting());

// Delete release 1.1's cache: it may hold private responses of another app in the same folder.
addEventListener("activate", (/** @type {any} */ event) =>
  event.waitUntil(caches.delete(FOLDER).then(() => worker.clients.claim())));
