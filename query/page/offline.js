// Caches the latest version of a static site on the device, for service-worker.js to serve.

import { Unreachable, fetchWithBody } from "./network.js";
import { siteOf } from "./site.js";

/** Browsers allow service workers only over HTTPS and on localhost. */
const CAN_CACHE = "serviceWorker" in navigator;

/** Sites on one origin share their caches, so the cache's name includes the site's folder. */
function openCache() {
  return caches.open(`ladder ${new URL(".", location.href).href}`);
}

/**
 * Caches the newest version of the site, and reloads the page if the HTTP cache served a stale one.
 * If this fails, the version cached before remains complete.
 * @param {import("./site.js").Site} running
 * @param {Promise<unknown>} drawn Caching waits for the first draw, so that it finds the page's
 *     files in the HTTP cache and does not download them twice.
 */
export async function updateCache(running, drawn) {
  const isServed = CAN_CACHE && navigator.serviceWorker.controller;
  const page = await fetch(location.href, { cache: "reload" });
  const html = await page.text();
  const latest = siteOf(new DOMParser().parseFromString(html, "text/html"));
  if (!latest) return;
  const isStale = JSON.stringify(latest) !== JSON.stringify(running);
  const wasReloaded = performance.getEntriesByType("navigation")[0].toJSON().type === "reload";
  if (isStale && !isServed && !wasReloaded) return location.reload();
  if (!CAN_CACHE) return;

  await drawn;
  const cache = await openCache();
  await Promise.all(latest.files.map(async (file) =>
    (await cache.match(file)) || cache.add(new Request(file, { cache: "force-cache" }))));
  await cache.put("./", new Response(html, page));
  const wanted = [running, latest]
    .flatMap(({ files, index, parts }) => ["./", index, ...files, ...Object.values(parts)])
    .map((file) => new URL(file, location.href).href);
  for (const { url } of await cache.keys()) if (!wanted.includes(url)) await cache.delete(url);
  await navigator.serviceWorker.register("service-worker.js");
}

/**
 * Downloads one of the site's files, and caches it.
 * @param {string} file
 */
export async function download(file) {
  const reply = await fetchWithBody(file);
  if (!reply || reply.response.status >= 500) {
    throw new Unreachable("This needs words that are not on this device yet.");
  }
  const { response: { ok, status }, body } = reply;
  if (!ok) throw new Error(`This site lacks ${file} (${status}). If it has changed, reload.`);
  if (CAN_CACHE) {
    await openCache()
      .then(async (cache) => (await cache.match(file)) || cache.put(file, new Response(body)))
      .catch(console.warn);
  }
  return body;
}

/** @param {ArrayBuffer} bytes */
export function parseJson(bytes) {
  return JSON.parse(new TextDecoder().decode(bytes));
}
