// Reads a file from disk, from a URL or from memory, in any runtime.

import { LadderError, refuse } from "./errors.js";

/**
 * A file's URL, its bytes or, outside a browser, its path.
 * @typedef {string | URL | ArrayBuffer | ArrayBufferView | Blob | Response} Source
 */

/** True in Deno too, and under jsdom. */
const HAS_DISK = Boolean(/** @type {any} */ (globalThis).process?.versions?.node);

/**
 * The name is a variable, so that a bundler for browsers does not look for the module.
 * @param {string} name
 */
const importLater = (name) => import(/* @vite-ignore */ /* webpackIgnore: true */ name);

/**
 * The URL or path, if the source is one. `instanceof URL` would fail: jsdom has its own URL class.
 * @param {any} source @returns {string | undefined}
 */
export const addressOf = (source) => (typeof source === "string" ? source : source?.href);

/** @param {string} address @returns {Promise<Uint8Array>} */
async function readAddress(address) {
  if (!HAS_DISK || /^(https?|data|blob):/i.test(address)) return readBody(await fetch(address));
  const { readFile } = await importLater("node:fs/promises");
  const { fileURLToPath } = await importLater("node:url");
  return readFile(/^file:/i.test(address) ? fileURLToPath(address) : address);
}

/** @param {Blob | Response} body */
async function readBody(body) {
  if ("ok" in body && !body.ok) throw new Error(`the server answered ${body.status}`);
  return new Uint8Array(await body.arrayBuffer());
}

/**
 * A copy of the source's bytes.
 * @param {any} source @param {string} [remedy] What to do if it cannot be read.
 */
export async function read(source, remedy = "Check the address.") {
  if (ArrayBuffer.isView(source)) {
    return new Uint8Array(source.buffer, source.byteOffset, source.byteLength).slice();
  }
  if (typeof source?.byteLength === "number") return new Uint8Array(source).slice();
  const address = addressOf(source);
  if (address === undefined && !source?.arrayBuffer) {
    refuse("Give a file's URL, path or bytes. To index a list of words, use build().");
  }
  try {
    return await (address === undefined ? readBody(source) : readAddress(address));
  } catch (cause) {
    const name = address ?? (source.url || "the file");
    const fact = /** @type {Error} */ (cause).message;
    throw new LadderError("io", `cannot read ${name}: ${fact}. ${remedy}`, { cause });
  }
}

/** Each path is a literal, so that Vite and webpack find the file and copy it. */
const PACKAGED = {
  "wordladder.wasm": () => new URL("./wordladder.wasm", import.meta.url),
  "english.ladder": () => new URL("./english.ladder", import.meta.url),
  "games.ladder": () => new URL("./games.ladder", import.meta.url),
};

/**
 * One of the package's own files.
 * @param {keyof PACKAGED} name @param {string} call The function to suggest if it is missing.
 */
export async function readPackaged(name, call) {
  const remedy = `If a bundler did not copy it, give "wordladder/${name}" to ${call}.`;
  // In a bundle that is not an ES module, import.meta is empty.
  if (!import.meta.url) throw new LadderError("io", `cannot find ${name}. ${remedy}`);
  return read(PACKAGED[name](), remedy);
}
