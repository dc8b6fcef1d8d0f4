// Chooses the back end. `wordladder site` embeds a JSON description of the site in index.html.

/**
 * @typedef {object} Site Paths are relative to the page. The file at a path never changes.
 * @property {string} module The entry point of the WebAssembly module.
 * @property {string} index The whole dictionary.
 * @property {Record<number, string>} parts For some word lengths, a file of only those words.
 * @property {Info} info Describes the whole dictionary.
 * @property {string | null} schedule A JSON object of the daily puzzles, by date.
 * @property {string} notice The credits and licenses.
 * @property {string[]} files The files that every visit needs: all but the words and the notice.
 */

/**
 * @param {Document} page
 * @returns {Site | null} Null if ladder-serve is the back end.
 */
export function siteOf(page) {
  return JSON.parse((page.getElementById("site") || {}).textContent || "null");
}

export const site = siteOf(document);
