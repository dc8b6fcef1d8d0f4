// Options as JavaScript gives them, and as the module takes them: a list of names and values.

import { refuse } from "./errors.js";

/**
 * A name may be the server's, as in "only-familiar", or be in camel case. A list repeats its name.
 * @param {unknown} options
 */
export function namesAndValues(options) {
  if (typeof options !== "object" || options === null || isList(options)) {
    refuse("Give the options as an object, as in { avoid: [\"cord\"] }.");
  }
  const texts = [];
  for (const [key, given] of Object.entries(options)) {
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

/**
 * A kind of option: what it takes, and the texts that follow its name each time that it is sent.
 * @typedef {{wanted: string, fits: (value: any) => boolean, send: (value: any) => string[][]}} Kind
 */

/** @param {unknown} value */
const isText = (value) => typeof value === "string";

/** @param {any} value @returns {value is Iterable<any>} */
export const isList = (value) => typeof value === "object" && Boolean(value?.[Symbol.iterator]);

/** @param {any} map */
const pairsOf = (map) => (isList(map) ? [...map] : Object.entries(map));

/**
 * It could be read only once.
 * @param {any} value
 */
const isIterator = (value) => typeof value.next === "function";

/** @type {Kind} */
export const FLAG = {
  wanted: "true or false",
  fits: (value) => typeof value === "boolean",
  send: (value) => (value ? [[""]] : []),
};

/** @type {Kind} */
export const COUNT = {
  wanted: "a whole number",
  fits: (value) => Number.isSafeInteger(value) && value >= 0,
  send: (value) => [[`${value}`]],
};

/** @type {Kind} */
export const TEXT = { wanted: "a string", fits: isText, send: (value) => [[value]] };

/** @type {Kind} */
export const LIST = {
  wanted: "an array or a Set of strings",
  fits: (value) => (Array.isArray(value) || value instanceof Set) && [...value].every(isText),
  send: (value) => [...value].map((item) => [item.trim()]),
};

/** @type {Kind} */
export const MAP = {
  wanted: "an object, a Map or an array of pairs, all of strings",
  fits: (value) => typeof value === "object" && value !== null && !isIterator(value)
    && pairsOf(value).every((pair) => LIST.fits(pair) && pair.length === 2),
  send: pairsOf,
};

/**
 * Refuses an unknown option, or a value of the wrong kind.
 * @param {object} options @param {Record<string, Kind>} kinds
 */
export function check(options, kinds) {
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(kinds, name)) {
      refuse(`"${name}" is not an option here. Choose from: ${Object.keys(kinds).join(", ")}.`);
    }
    const { fits, wanted } = kinds[name];
    if (value !== undefined && !fits(value)) refuse(`"${name}" takes ${wanted}.`);
  }
}
