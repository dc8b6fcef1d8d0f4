// Converts JavaScript options to the lists of strings that the module takes.

import { refuse } from "./errors.js";

/** @param {string} name */
export const camelCase = (name) => name.replace(/-./g, (dash) => dash[1].toUpperCase());

/**
 * Appends each option's name and value to `texts`, and returns that. A list repeats its name.
 * A name may be the server's, as in "only-familiar", or be in camel case.
 * @param {any} options @param {string[]} texts
 */
export function namesAndValues(options, texts) {
  if (typeof options !== "object" || options === null || isList(options)) {
    refuse("Give the options as an object, as in { avoid: [\"cord\"] }.");
  }
  for (const key of Object.keys(options)) {
    const given = options[key];
    if (given === undefined || given === null) continue;
    const name = key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    for (const value of isList(given) ? given : [given]) {
      if (!["string", "number", "bigint", "boolean"].includes(typeof value)) {
        refuse(`"${key}" takes text, a number, true or false, or a list of these.`);
      }
      texts.push(name, `${value}`);
    }
  }
  return texts;
}

/** @param {any} value @returns {value is Iterable<any>} */
export const isList = (value) => typeof value === "object" && Boolean(value?.[Symbol.iterator]);

/** @param {any} list @returns {false | string[]} */
const stringsOf = (list) => (Array.isArray(list) || list instanceof Set)
  && [...list].every((item) => typeof item === "string") && [...list].map((item) => item.trim());

/** @param {any} map */
function pairsOf(map) {
  // An iterator is refused, since it can be read only once.
  if (typeof map !== "object" || map === null || typeof map.next === "function") return false;
  const pairs = isList(map) ? [...map] : Object.entries(map);
  return pairs.every((pair) => stringsOf(pair) && pair.length === 2) && pairs.flat();
}

/**
 * The kinds of option, in the order of BuildOption::Kind: a description for messages, and a
 * function that converts a value to strings, or returns false if it has the wrong type.
 * @type {Record<string, [wanted: string, textsOf: (value: any) => false | string[]]>}
 */
export const KINDS = {
  flag: ["true or false", (value) => typeof value === "boolean" && (value ? [""] : [])],
  number: ["a whole number", (value) => Number.isSafeInteger(value) && value >= 0 && [`${value}`]],
  text: ["a string", (value) => typeof value === "string" && [value]],
  items: ["a string, or an array or a Set of them",
    (value) => stringsOf(typeof value === "string" ? value.split(",").filter(Boolean) : value)],
  list: ["an array or a Set of strings", stringsOf],
  pairs: ["an object, a Map or an array of pairs, all of strings", pairsOf],
};

/**
 * Each option that is given, as strings. Throws for an unknown name, or a value of the wrong type.
 * @param {object} options @param {Record<string, string>} kinds Each option's key in KINDS.
 */
export function checked(options, kinds) {
  /** @type {Record<string, string[]>} */
  const texts = {};
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(kinds, name)) {
      refuse(`"${name}" is not an option here. Choose from: ${Object.keys(kinds).join(", ")}.`);
    }
    const [wanted, textsOf] = KINDS[kinds[name]];
    if (value !== undefined) texts[name] = textsOf(value) || refuse(`"${name}" takes ${wanted}.`);
  }
  return texts;
}
