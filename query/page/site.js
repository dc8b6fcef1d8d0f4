// Chooses the back end. `wordladder site` describes what it wrote in an element of index.html.

/**
 * @typedef {object} Site Its paths are relative to the page, and what is at a path never changes.
 * @property {string} module The entry of the WebAssembly module.
 * @property {string} index The whole dictionary.
 * @property {Record<number, string>} parts By length, lists of only the words that long.
 * @property {import("./api.js").Info} info Of the whole dictionary.
 * @property {string | null} schedule A JSON object of the daily puzzles, by date.
 * @property {string} notice The credits and licenses.
 * @property {string[]} files What every visit needs, which leaves out the words and the notice.
 */

/**
 * @param {Document} page
 * @returns {Site | null} Null where ladder-serve answers.
 */
export function siteOf(page) {
  return JSON.parse((page.getElementById("site") || {}).textContent || "null");
}

export const site = siteOf(document);
