// Run in a copy of package/: writes what comes from the module itself. That is the types of every
// question, and each dictionary without its tables.

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { Engine } = await import(pathToFileURL("engine.js"));
const { open } = await import(pathToFileURL("index.js"));

/**
 * A type as a Shape writes it: see query/questions/question.hpp.
 * @param {string} type @returns {string}
 */
function typeOf(type) {
  if (type.endsWith("[]")) return `(${typeOf(type.slice(0, -2))})[]`;
  /** @type {Record<string, string>} */
  const named = {
    integer: "number", number: "number", boolean: "boolean", null: "null",
    string: "string", digits: "string", date: "string",
  };
  const choices = type.split("|").map((name) => named[name] ?? (name < "a" ? name : `"${name}"`));
  return choices.join(" | ");
}

/** @param {[string, string]} shape */
function interfaceOf([name, fields]) {
  const lines = fields.replace(/(\S+):(\S+) ?/g, (_, key, type) => `  ${key}: ${typeOf(type)};\n`);
  return `export interface ${name} {\n${lines}}\n`;
}

/** @param {[string, {kind: number, choices: string, required: boolean, help: string}]} option */
function parameterOf([name, { kind, choices, required, help }]) {
  const type = [ // By Option::Kind.
    "boolean",
    "string",
    "string | readonly string[] | ReadonlySet<string>",
    "number | bigint | string",
    choices.split("|").map((choice) => `"${choice}"`).join(" | "),
  ][kind];
  const camel = name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
  const rest = `${required ? "" : "?"}: ${type};\n`;
  return [...new Set([camel, name])].map((key) => `      /** ${help}. */\n      "${key}"${rest}`);
}

/** @typedef {{name: string, help: string, list: boolean, shapes: object, options: object}} Row */

/** @param {Row} row */
function questionOf({ name, help, list, shapes, options }) {
  const item = Object.keys(shapes)[0] || "string";
  return `  /** ${help}. */
  "${name}": {
    parameters: {\n${Object.entries(options).flatMap(parameterOf).join("")}    };
    answer: ${list ? `{ results: ${item}[]; truncated: boolean }` : item};
  };\n`;
}

const engine = await Engine.start();
engine.call("describe", []);
/** @type {Row[]} */
const questions = JSON.parse(`[${engine.text().trim().replaceAll("\n", ",")}]`);
const shapes = Object.assign({}, ...questions.map((question) => question.shapes));
writeFileSync("questions.d.ts", [
  ...Object.entries(shapes).filter(([name]) => name).map(interfaceOf),
  `export interface Questions {\n${questions.map(questionOf).join("")}}\n`,
].join("\n"));

for (const dictionary of ["english", "games"]) {
  const index = await open({ dictionary });
  writeFileSync(`${dictionary}.ladder`, (await index.subset()).toBytes());
}
