// Asks the host first, so that a new schedule or dictionary shows at once. Each file is kept, for
// when the host cannot be reached.

const FOLDER = new URL(".", location.href).href;

/** @param {{request: Request, waitUntil: (work: Promise<unknown>) => void}} event */
async function respond(event) {
  const cache = await caches.open(FOLDER);
  const name = event.request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const response = await fetch(event.request).catch(() => Response.error());
  if (response.status === 200) event.waitUntil(cache.put(name, response.clone()));
  const hasFailed = response.type === "error" || response.status >= 500;
  return (hasFailed && (await cache.match(name))) || response;
}

addEventListener("fetch", (/** @type {any} */ event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(FOLDER)) event.respondWith(respond(event));
});

// The page that registered it is served too, without a reload.
addEventListener("activate", (/** @type {any} */ event) =>
  event.waitUntil(/** @type {any} */ (self).clients.claim()));
