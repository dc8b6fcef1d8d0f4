// Spelling suggestions for a word that is not in the dictionary.

import { ask } from "./api.js";
import { fill, make, report } from "./dom.js";
import { quoted } from "./wording.js";

const MAX_SUGGESTIONS = 10;
const MAX_EDITS = 2;

/**
 * Links to the nearest words. They are filled in later, since a static site may need a download.
 * @param {string} word
 * @param {(other: string) => string} addressWith
 */
export function suggestionsFor(word, addressWith) {
  const chips = make("div", { class: "chips", "aria-busy": "true" }, "Looking for similar words…");
  ask("nearest", { word, typos: true, limit: MAX_SUGGESTIONS }, 0)
    .then(({ results }) => {
      const links = results
        .filter(({ distance }) => distance <= Math.min(results[0].distance, MAX_EDITS))
        .map((near) => make("a", { class: "chip", href: addressWith(near.word) }, near.word));
      fill(chips, links.length > 0 && `For ${quoted(word)}, try`, ...links);
      chips.removeAttribute("aria-busy");
    }, report);
  return chips;
}
