// What the page keeps on the device. Where the browser keeps nothing, it lasts until a reload.

import { byId } from "./dom.js";

/** Sites under one origin share their storage, so each name begins with the site's folder. */
const PREFIX = `ladder ${new URL(".", location.href).pathname} `;

/** @type {Map<string, any>} The values that the browser refused to keep. */
const unsaved = new Map();

/**
 * Null if it throws, as when storage is full or off, or holds what another program wrote.
 * @param {() => any} access
 */
function attempt(access) {
  try {
    return access();
  } catch {
    return null;
  }
}

/** @param {string} name */
export function recall(name) {
  return unsaved.get(name) || attempt(() => JSON.parse(localStorage[PREFIX + name]));
}

/** @param {string} start Of their names. */
export function recallAll(start) {
  const keys = [...attempt(() => Object.keys(localStorage)) || []];
  const names = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  return [...new Set([...names, ...unsaved.keys()])]
    .flatMap((name) => (name.startsWith(start) && recall(name)) || []);
}

/**
 * Returns whether the value will outlast the page. If not, the older one stays, under a warning.
 * @param {string} name
 * @param {unknown} value Null deletes it.
 */
export function store(name, value) {
  unsaved.delete(name);
  if (value === null) attempt(() => localStorage.removeItem(PREFIX + name));
  else if (attempt(() => localStorage.setItem(PREFIX + name, JSON.stringify(value))) === null) {
    unsaved.set(name, value);
  }
  const lost = unsaved.has("list") ? "word list"
    : [...unsaved.keys()].some((other) => other.startsWith("game ")) && "game";
  byId("unsaved").textContent = lost
    ? `A reload will lose your ${lost}: this browser’s storage is full or off.` : "";
  return !unsaved.has(name);
}
