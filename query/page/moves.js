// Describes the dictionary's moves.

import { info } from "./api.js";

/** @type {Record<string, string>} */
const MOVES = {
  change: "change one letter",
  "add-drop": "add or drop one letter",
  anagram: "rearrange the letters",
  swap: "swap two letters that are side by side",
};

/** What a step changes. */
export function unit() {
  return info.sounds ? "sound" : "letter";
}

/** What a step may do, as in "change one letter". */
export function rule() {
  return info.moves.split(",").map((move) => MOVES[move]).join(", or ").replace(/letter/g, unit());
}

/** A sentence about the moves, or false if the only move is to change one letter. */
export function unusualRule() {
  return rule() !== MOVES.change && ` A step may ${rule()}.`;
}

export function keepsLength() {
  return !info.moves.includes("add-drop");
}
