// Keeps a static site's files on the device. service-worker.js hands them out when it must.

import { Unreachable } from "./failures.js";

/** Browsers allow this only over HTTPS and on localhost. */
const CAN_KEEP = "serviceWorker" in navigator;

let isPrepared = false;

/** Sites under one origin share their caches, so each is named for its folder. */
function openCache() {
  return caches.open(new URL(".", location.href).href);
}

/**
 * @param {Cache} cache
 * @param {string} file
 */
async function keep(cache, file) {
  // The page has just loaded it, so the browser's own cache spares a second download.
  if (!(await cache.match(file))) await cache.add(new Request(file, { cache: "force-cache" }));
}

/**
 * The first visit loads its files before there is a service worker to see them, so this keeps them.
 * If it fails, the site works online, and the next visit tries again.
 * @param {string[]} files
 */
export async function prepareOffline(files) {
  if (!CAN_KEEP || isPrepared) return;
  isPrepared = true;
  try {
    const cache = await openCache();
    await Promise.all(["./", ...files].map((file) => keep(cache, file)));
    await navigator.serviceWorker.register("service-worker.js");
  } catch (error) {
    console.warn("This site will not work offline.", error);
  }
}

/**
 * The bytes of one of the site's files, which is then kept.
 * @param {string} file
 */
export async function download(file) {
  const needsKeeping = CAN_KEEP && !navigator.serviceWorker.controller;
  const reply = await fetch(file)
    .then(async (response) => ({ response, body: await response.arrayBuffer() }))
    .catch(() => null);
  if (!reply || reply.response.status >= 500) {
    throw new Unreachable("This needs words that are not on this device yet.");
  }
  const { response, body } = reply;
  if (!response.ok) throw new Error(`This site lacks ${file}: its host said ${response.status}.`);
  if (needsKeeping) {
    await openCache().then((cache) => cache.put(file, new Response(body))).catch(console.warn);
  }
  return new Uint8Array(body);
}
