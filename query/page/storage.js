// A wrapper for localStorage. If that is full or disabled, values stay in memory until a reload.

import { byId } from "./dom.js";

/** Sites on one origin share their storage, so each key begins with the site's folder. */
const PREFIX = `ladder ${new URL(".", location.href).pathname} `;

/** @type {Map<string, any>} The values that the browser refused to store. */
const unsaved = new Map();

/**
 * Returns null if `access` throws: storage is full, disabled, or holds another program's data.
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
export function stored(name) {
  return unsaved.get(name) || attempt(() => JSON.parse(localStorage[PREFIX + name]));
}

/** @param {string} start Selects the values whose names begin with this. */
export function allStored(start) {
  const keys = [...attempt(() => Object.keys(localStorage)) || []];
  const names = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  return [...new Set([...names, ...unsaved.keys()])]
    .flatMap((name) => (name.startsWith(start) && stored(name)) || []);
}

/**
 * Returns whether the value was saved. If not, storage keeps the old value and the page warns.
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
