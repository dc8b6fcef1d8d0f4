// A schedule, as a site publishes it.

import { refuse } from "./errors.js";
import { read } from "./files.js";

/** @typedef {{date: string, from: string, to: string, steps: number, difficulty?: unknown}} Day */

/**
 * Editors on Windows save UTF-16 too.
 * @param {Uint8Array} bytes
 */
function decode(bytes) {
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding, { fatal: true }).decode(bytes);
}

/**
 * Each day's puzzle, without the ladder that would give it away.
 * @param {string} path @param {import("./index.js").Index} index
 * @param {(doubt: string) => void} warn
 */
export async function readSchedule(path, index, warn) {
  const bytes = await read(path);
  const text = attempt(() => decode(bytes)) ?? refuse(`${path} is not UTF-8. Save it as that.`);
  /** @type {Day[]} */
  const days = [];
  for (const [position, line] of text.split(/\r\n?|\n/).entries()) {
    if (line.trim() === "") continue;
    const place = `${path}, line ${position + 1}`;
    const { date, from, to, steps, difficulty } = attempt(() => JSON.parse(line.trim())) ?? {};
    if (!/^\d{4}-\d\d-\d\d$/.test(date) || typeof from !== "string" || typeof to !== "string") {
      refuse(`${place} is not a day's puzzle. Write a schedule with ladder-query --schedule.`);
    }
    const par = (attempt(() => index.length(from, to)) ?? 0) - 1;
    const remedy = "If it is of another dictionary, name that with --dictionary or --index.";
    if (par < 0) refuse(`${place}: this dictionary has no ladder for ${date}. ${remedy}`);
    if (par !== (steps ?? par)) warn(`${place}: the par of ${date} is ${par} here. ${remedy}`);
    days.push({ date, from, to, steps: steps ?? par, difficulty });
  }
  if (days.length === 0) refuse(`${path} has no puzzles. Write them with ladder-query --schedule.`);
  return days;
}

/**
 * Undefined if it throws.
 * @template Result @param {() => Result} work
 */
function attempt(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}
