// What the page keeps on the device. Where the browser keeps nothing, it lasts until a reload.

import { byId } from "./dom.js";

/** Sites under one origin share their storage, so each name begins with the site's folder. */
const PREFIX = `ladder ${new URL(".", location.href).pathname} `;

/** @type {Map<string, any>} */
const kept = new Map();

/** @type {Set<string>} The names whose last value the browser refused. */
const unsaved = new Set();

/**
 * @param {string} key
 * @param {string | null} text
 */
function learn(key, text) {
  if (!key.startsWith(PREFIX)) return;
  try {
    kept.set(key.slice(PREFIX.length), JSON.parse(text || "null"));
  } catch {
    // Something else wrote it.
  }
}

/** @param {string} name */
export function recall(name) {
  return kept.get(name);
}

/** @param {string} start Of their names. */
export function recallAll(start) {
  return [...kept].flatMap(([name, value]) => (name.startsWith(start) && value ? [value] : []));
}

/**
 * Returns whether the value will outlast the page. If not, the older one stays, under a warning.
 * @param {string} name
 * @param {unknown} value Null deletes it.
 */
export function store(name, value) {
  kept.set(name, value);
  unsaved.delete(name);
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    if (value !== null) unsaved.add(name);
  }
  const lost = unsaved.has("list") ? "word list"
    : [...unsaved].some((other) => other.startsWith("game ")) && "game";
  byId("unsaved").textContent = lost
    ? `A reload will lose your ${lost}: this browser’s storage is full or off.` : "";
  return !unsaved.has(name);
}

try {
  for (const [key, text] of Object.entries(localStorage)) learn(key, text);
} catch {
  // The visitor has turned storage off.
}

addEventListener("storage", ({ key, newValue }) => learn(key || "", newValue));
