// The TypeScript types of build()'s options, from the module's table of them.

/** By BuildOption::Kind. */
const TYPES = [
  "boolean",
  "number",
  "string",
  "string | readonly string[] | ReadonlySet<string>",
  "readonly string[] | ReadonlySet<string>",
  "Record<string, string> | ReadonlyMap<string, string> | [string, string][]",
];

/** @param {{name: string, kind: number, takes: string, help: string}[]} table */
export function buildOptionTypes(table) {
  const fields = table.map(({ name, kind, takes, help }) => {
    const type = takes.includes("|") ? `"${takes.replaceAll("|", "\" | \"")}"` : TYPES[kind];
    return `  /** ${help} */\n  ${name}?: ${type};\n`;
  });
  return `export interface BuildOptions {\n${fields.join("")}}\n`;
}
