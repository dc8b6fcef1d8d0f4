// Run in a copy of package/: writes what comes from the module itself. That is the types of every
// question, and each dictionary without its tables.

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

import { buildOptionTypes } from "./build_types.js";

const { optionTable } = await import(pathToFileURL("building.js"));
const { Engine } = await import(pathToFileURL("engine.js"));
const { open } = await import(pathToFileURL("index.js"));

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
 * A parameter has two names, and takes more than its schema says, since it is sent as text.
 * @param {{name: string, required: boolean, description: string, schema: any}} parameter
 */
function parameterOf({ name, required, description, schema }) {
  const type = schema.type === "array" ? "string | readonly string[] | ReadonlySet<string>"
    : schema.type.includes("integer") ? "number | bigint | string" : typeOf(schema);
  const camel = name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
  const rest = `${required ? "" : "?"}: ${type};\n`;
  return [...new Set([camel, name])].map((key) => `/** ${description} */\n"${key}"${rest}`);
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
  buildOptionTypes(optionTable(engine)),
].join("\n"));

for (const dictionary of ["english", "games"]) {
  const index = await open({ dictionary });
  writeFileSync(`${dictionary}.ladder`, (await index.subset()).toBytes());
}
