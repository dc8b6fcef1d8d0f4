// Serves the site's own files from what offline.js has kept, and leaves every other request alone.

const FOLDER = new URL(".", location.href).href;
const KEPT = { cacheName: `ladder ${FOLDER}` };
const PATIENCE_MILLISECONDS = 3000;

const worker = /** @type {any} */ (self);

/**
 * The page names all the other files, so only it must be fresh, whatever the HTTP cache holds.
 * @param {Request} request
 */
async function freshPage(request) {
  const kept = await caches.match(FOLDER, KEPT);
  const fresh = fetch(request, { cache: "reload" });
  if (!kept) return fresh;
  const arrived = fresh.then(async (response) => {
    await response.clone().blob();
    return response.status >= 500 ? kept : response;
  });
  const timeout = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS, kept));
  return Promise.race([arrived.catch(() => kept), timeout]);
}

addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  const file = request.method === "GET" ? request.url.replace(/[?#].*/, "") : "";
  if (request.mode === "navigate" && [FOLDER, `${FOLDER}index.html`].includes(file)) {
    event.respondWith(freshPage(request));
  } else if (file.startsWith(`${FOLDER}ladder-files/`)) {
    event.respondWith(caches.match(file, KEPT).then((kept) => kept || fetch(request)));
  }
});

addEventListener("install", () => worker.skipWaiting());

// The cache of release 1.1 may hold the private responses of an application in the same folder.
addEventListener("activate", (/** @type {any} */ event) =>
  event.waitUntil(caches.delete(FOLDER).then(() => worker.clients.claim())));
