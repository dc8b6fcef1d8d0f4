// Chooses the back end. `wordladder site` replaces this file with one that describes what it wrote.

/**
 * @typedef {object} Site Its paths are relative to the page.
 * @property {string} module The entry of the WebAssembly module.
 * @property {string} index The whole dictionary.
 * @property {Record<number, string>} parts By length, lists of only the words that long.
 * @property {import("./api.js").Info} info Of the whole dictionary.
 * @property {string | null} schedule The daily puzzles, as a line of JSON each.
 * @property {string | null} notice The dictionary's credits.
 * @property {string[]} files What every visit needs, which leaves out the indexes.
 */

/** Null where ladder-serve answers. */
export const site = /** @type {Site | null} */ (null);
