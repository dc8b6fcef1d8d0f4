// What the page keeps on the device. Where the browser keeps nothing, it lasts until a reload.

/** Sites under one origin share their storage, so each name begins with the site's folder. */
const PREFIX = `ladder ${new URL(".", location.href).pathname} `;

/** @type {Map<string, any>} */
const kept = new Map();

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
 * Returns whether the value will outlast the page.
 * @param {string} name
 * @param {unknown} value
 */
export function store(name, value) {
  kept.set(name, value);
  try {
    localStorage.removeItem(PREFIX + name); // So that a failure leaves no older value.
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

try {
  for (const [key, text] of Object.entries(localStorage)) learn(key, text);
} catch {
  // The visitor has turned storage off.
}

addEventListener("storage", ({ key, newValue }) => learn(key || "", newValue));
