// What the dictionary in use takes for a letter, and for the same word.

/** @typedef {import("./api.js").Info} Info */

/** @type {Partial<Info>} */
let rules = {};
let letterPattern = /./gsu;

/** @param {Info} info */
export function defineLetters(info) {
  rules = info;
  const literal = (info.digraphs || []).map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  letterPattern = new RegExp(`(?:${[...literal, "."].join("|")})[\\p{M}\\u200c\\u200d]*`, "gsu");
}

/** @param {string} text */
function charactersOf(text) {
  return text.normalize().match(/.\p{M}*/gsu) || [];
}

/** @param {string} character */
function folded(character) {
  const rule = (rules.fold || []).find((item) => item.startsWith(`${character}=`));
  return rule ? rule.slice(character.length + 1) : character;
}

/**
 * The tiles of a word. Each is a digraph, the longest that matches, or else a code point, with its
 * combining marks. A character that is respelled as several letters is shown as those.
 * @param {string} word
 * @returns {string[]}
 */
export function lettersOf(word) {
  const written = charactersOf(word).map((character) =>
    (charactersOf(folded(character)).length > 1 ? folded(character) : character));
  return written.join("").match(letterPattern) || [];
}

/** False where a step changes a sound, which no one tile of the spelling stands for. */
export function lettersShowSteps() {
  return !rules.sounds;
}

/** @param {string} text */
function compared(text) {
  const cased = rules.keep_case ? text : text.toLocaleLowerCase(rules.turkish ? "tr" : "en");
  return charactersOf(cased.replace(/ς/g, "σ")).map(folded).map((character) => {
    const isStripped = rules.strip_accents && !(rules.keep_accents || []).includes(character);
    return isStripped ? character.normalize("NFD").replace(/[\u0300-\u036f]/g, "") : character;
  }).join("");
}

/** Whether two words, or two letters, are one to the dictionary. */
export function isSameText(first = "", second = "") {
  return compared(first) === compared(second);
}
