// Keeps the latest version of a static site on the device, for service-worker.js to serve.

import { Unreachable, fetchWhole } from "./network.js";
import { siteOf } from "./site.js";

/** Browsers allow this only over HTTPS and on localhost. */
const CAN_KEEP = "serviceWorker" in navigator;

/** Sites under one origin share their caches, so each is named for its folder. */
function openCache() {
  return caches.open(`ladder ${new URL(".", location.href).href}`);
}

/**
 * Reloads a page that the HTTP cache gave in place of a newer one, and keeps the newest. If this
 * fails, what was kept before is still whole.
 * @param {import("./site.js").Site} running
 * @param {Promise<unknown>} drawn Until then the page loads its files, which a second request finds
 *     in the HTTP cache.
 */
export async function keepLatest(running, drawn) {
  const isServed = CAN_KEEP && navigator.serviceWorker.controller;
  const page = await fetch(location.href, { cache: "reload" });
  const html = await page.text();
  const latest = siteOf(new DOMParser().parseFromString(html, "text/html"));
  if (!latest) return;
  const isStale = JSON.stringify(latest) !== JSON.stringify(running);
  const wasReloaded = performance.getEntriesByType("navigation")[0].toJSON().type === "reload";
  if (isStale && !isServed && !wasReloaded) return location.reload();
  if (!CAN_KEEP) return;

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
 * The bytes of one of the site's files, which is then kept.
 * @param {string} file
 */
export async function download(file) {
  const reply = await fetchWhole(file);
  if (!reply || reply.response.status >= 500) {
    throw new Unreachable("This needs words that are not on this device yet.");
  }
  const { response: { ok, status }, body } = reply;
  if (!ok) throw new Error(`This site lacks ${file} (${status}). If it has changed, reload.`);
  if (CAN_KEEP) {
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
