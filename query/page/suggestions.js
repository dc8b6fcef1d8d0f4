// What a word that is not in the dictionary may have meant.

import { ask } from "./api.js";
import { fill, make, report } from "./dom.js";
import { quoted } from "./wording.js";

const MOST_SUGGESTIONS = 10;
const MOST_EDITS = 2;

/**
 * Links to the nearest words. They come later, since a static site may have to download them.
 * @param {string} word
 * @param {(other: string) => string} addressWith
 */
export function suggestionsFor(word, addressWith) {
  const chips = make("div", { class: "chips", "aria-busy": "true" }, "Looking for similar words…");
  ask("nearest", { word, typos: true, limit: MOST_SUGGESTIONS }, 0)
    .then(({ results }) => {
      const links = results
        .filter(({ distance }) => distance <= Math.min(results[0].distance, MOST_EDITS))
        .map((near) => make("a", { class: "chip", href: addressWith(near.word) }, near.word));
      fill(chips, links.length > 0 && `For ${quoted(word)}, try`, ...links);
      chips.removeAttribute("aria-busy");
    }, report);
  return chips;
}
