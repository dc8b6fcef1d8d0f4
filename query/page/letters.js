// What the dictionary counts as a letter. It follows the index's rules, but only for display:
// whether a step is legal is always asked.

/** A code point, with its combining marks. */
const CHARACTER = ".[\\p{M}\\u200c\\u200d]*";

/** @type {Partial<import("./api.js").Info>} */
let rules = {};
let letterPattern = new RegExp(CHARACTER, "gsu");

/** @type {Map<string, string[]>} The phonemes of each word that an answer has named. */
const heard = new Map();

/** @param {import("./api.js").Info} info */
export function defineLetters(info) {
  if (rules !== info) heard.clear();
  rules = info;
  const digraphs = [...(!info.sounds && info.digraphs || [])].sort((a, b) => b.length - a.length)
    .map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&") + "(?![\\p{M}\\u200c\\u200d])");
  letterPattern = new RegExp([...digraphs, CHARACTER].join("|"), "gsu");
}

/**
 * Keeps the sounds that an answer has beside its words.
 * @param {any} answer
 * @param {unknown} asked The words of the question, which a verdict does not repeat.
 */
export function learnSounds(answer, asked) {
  if (!rules.sounds) return;
  for (const { ladder, words, word, sounds } of answer.results || [answer]) {
    const named = Array.isArray(sounds) ? ladder || words || asked : [word];
    [sounds].flat().forEach((said, at) => said && heard.set(named[at], said.split(" ")));
  }
}

/** @param {string} text */
function charactersOf(text) {
  return text.match(new RegExp(CHARACTER, "gsu")) || [];
}

/** @param {string} text */
function respelled(text) {
  return (rules.fold || []).reduce((word, rule) => {
    const sign = rule.indexOf("=", 1);
    return word.split(rule.slice(0, sign)).join(rule.slice(sign + 1));
  }, text);
}

/** @param {string} character */
function unaccented(character) {
  if (!rules.strip_accents) return character;
  const kept = (rules.keep_accents || []).find((letter) => character.startsWith(letter)) || "";
  return kept + character.slice(kept.length).normalize("NFD").replace(/[\u0300-\u036f]/g, "")
    .replace(/[łøđħŁØĐĦ]/g, (stroked) => "lodhLODH"["łøđħŁØĐĦ".indexOf(stroked)]).normalize();
}

/**
 * The letters of a word's spelling, as they are compared.
 * @param {string} word
 * @returns {string[]}
 */
export function comparedLetters(word) {
  const lower = rules.keep_case
    ? word : word.normalize().replace(/İ/g, "i").toLocaleLowerCase(rules.turkish ? "tr" : "en");
  const folded = respelled(lower.normalize().replace(/ς/g, "σ"));
  return respelled(charactersOf(folded).map(unaccented).join("")).match(letterPattern) || [];
}

/** Whether two words are one to the dictionary. */
export function isSameText(first = "", second = "") {
  return comparedLetters(first).join("") === comparedLetters(second).join("");
}

/**
 * The letters of a word for tiles: as it spells them, if it has a part for each.
 * @param {string} word
 */
export function lettersOf(word) {
  const [letters, written] = [comparedLetters(word), charactersOf(word)];
  if (charactersOf(letters.join("")).length !== written.length) return letters;
  return letters.map((letter) => written.splice(0, charactersOf(letter).length).join(""));
}

/**
 * Null unless a step changes sounds. Empty for a word whose sounds are not known.
 * @param {string} word
 */
export function soundsOf(word) {
  return rules.sounds ? heard.get(word) || [] : null;
}

/**
 * How many of what a step changes a word has; 0 if that is not known.
 * @param {string} word
 */
export function lengthOf(word) {
  return (soundsOf(word) || comparedLetters(word)).length;
}

/** What a step changes. */
export function unit() {
  return rules.sounds ? "sound" : "letter";
}
