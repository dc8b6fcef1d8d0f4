// Run in a copy of package/. Uses the compiled module to generate the types of every question and
// build option, and to rewrite each dictionary without its distance tables and hub labels.

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

import { camelCase } from "./package/parameters.js";

const { optionTable } = await import(pathToFileURL("building.js"));
const { Engine } = await import(pathToFileURL("engine.js"));
const { open } = await import(pathToFileURL("index.js"));

/** @type {Record<string, string>} For each kind of option in package/parameters.js. */
const TYPES = {
  flag: "boolean", number: "number", text: "string",
  items: "string | readonly string[] | ReadonlySet<string>",
  list: "readonly string[] | ReadonlySet<string>",
  pairs: "Record<string, string> | ReadonlyMap<string, string> | [string, string][]",
};

/**
 * The TypeScript type for a JSON Schema.
 * @param {any} schema @returns {string}
 */
function typeOf(schema) {
  if (schema.$ref) return schema.$ref.split("/").at(-1);
  if (schema.oneOf) return schema.oneOf.map(typeOf).join(" | ");
  if (schema.enum) return schema.enum.map((/** @type {string} */ name) => `"${name}"`).join(" | ");
  return [schema.type].flat().map((type) => {
    if (type === "array") return `(${typeOf(schema.items)})[]`;
    if (type !== "object") return type === "integer" ? "number" : type;
    const fields = Object.entries(schema.properties).map(([name, field]) =>
      `  ${name}${schema.required.includes(name) ? "" : "?"}: ${typeOf(field)};\n`);
    return `{\n${fields.join("")}}`;
  }).join(" | ");
}

/**
 * A parameter may also be named in camel case. It is sent as text, so it accepts extra types.
 * @param {{name: string, required: boolean, description: string, schema: any}} parameter
 */
function parameterOf({ name, required, description, schema }) {
  const type = schema.type === "array" ? TYPES.items
    : schema.type.includes("integer") ? "number | bigint | string" : typeOf(schema);
  return [...new Set([camelCase(name), name])]
    .map((key) => `      /** ${description} */\n      "${key}"${required ? "" : "?"}: ${type};\n`);
}

/** @param {{name: string, kind: string, takes: string, help: string}} option */
function buildOptionOf({ name, kind, takes, help }) {
  const type = takes.includes("|") ? typeOf({ enum: takes.split("|") }) : TYPES[kind];
  return `  /** ${help} */\n  ${name}?: ${type};\n`;
}

/** @param {any} operation */
function questionOf({ operationId, summary, parameters, responses }) {
  const { schema = { type: "string" } } = responses[200].content["application/json"] ?? {};
  return `  /** ${summary}. */
  "${operationId}": {
    parameters: {\n${parameters.flatMap(parameterOf).join("")}    };
    answer: ${typeOf(schema)};
  };\n`;
}

const engine = await Engine.start();
engine.call("describe", []);
const { paths, components: { schemas } } = JSON.parse(engine.text());
const routes = Object.keys(paths).filter((path) => path.startsWith("/v1/"));
writeFileSync("questions.d.ts", [
  ...Object.keys(schemas).map((name) => `export interface ${name} ${typeOf(schemas[name])}\n`),
  `export interface Questions {\n${routes.map((path) => questionOf(paths[path].get)).join("")}}\n`,
  `export interface BuildOptions {\n${optionTable(engine).map(buildOptionOf).join("")}}\n`,
].join("\n"));

for (const dictionary of ["english", "games"]) {
  const index = await open({ dictionary });
  writeFileSync(`${dictionary}.ladder`, (await index.subset()).toBytes());
}
