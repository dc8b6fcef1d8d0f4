// One instance of the WebAssembly module, and the calls into it. ../boundary.hpp is the other side.

import { CODES, LadderError, refuse } from "./errors.js";
import { read, readPackaged } from "./files.js";

const UNNAMED = "the index in memory";
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

/** @param {Promise<Uint8Array>} file */
function compile(file) {
  return compiled = file.then((bytes) => WebAssembly.compile(bytes)).catch((cause) => {
    compiled = undefined; // The next call tries again.
    if (cause instanceof LadderError) throw cause;
    const remedy = "Give \"wordladder/wordladder.wasm\" to useModule().";
    throw new LadderError("io", `cannot load the module: ${cause.message}. ${remedy}`, { cause });
  });
}

/**
 * Loads wordladder.wasm from `source`, for a bundler that does not find it by itself. Call it
 * before open() and build().
 * @param {import("./files.js").Source} source
 */
export async function useModule(source) {
  await compile(read(source));
}

export class Engine {
  /** @type {Record<string, any>} */
  #exports = {};
  /** Replaced whenever the memory grows, which any call may cause. */
  #memory = new Uint8Array();
  /** The index's name in error messages. */
  name = UNNAMED;

  static async start() {
    const engine = new Engine();
    const module = await (compiled ?? compile(readPackaged("wordladder.wasm", "useModule()")));
    const view = () => (engine.#memory = new Uint8Array(engine.#exports.memory.buffer));
    /** @param {number} clock @param {bigint} _precision @param {number} address */
    const readClock = (clock, _precision, address) => {
      const nanoseconds = Math.round((clock === 0 ? Date.now() : performance.now()) * 1e6);
      new DataView(engine.#memory.buffer).setBigUint64(address, BigInt(nanoseconds), true);
      return 0;
    };
    engine.#exports = (await WebAssembly.instantiate(module, {
      env: { emscripten_notify_memory_growth: view },
      wasi_snapshot_preview1: { clock_time_get: readClock },
    })).exports;
    view();
    engine.#exports._initialize();
    return engine;
  }

  /** @param {number} result */
  #checked(result) {
    if (result >= 0) return result;
    const message = this.text() || "Out of memory: each index may use 2 GiB. Ask for less.";
    const code = CODES[/** @type {keyof CODES} */ (-result)] ?? "internal";
    throw new LadderError(code, message.split(UNNAMED).join(this.name));
  }

  /** @param {number} size */
  #reserve(size) {
    return this.#checked(this.#exports.resize_input(Math.min(size, 2 ** 31 - 1)));
  }

  /**
   * Takes a copy of an index file, and returns the number of words.
   * @param {Uint8Array} file
   */
  open(file) {
    const start = this.#reserve(file.length);
    this.#memory.set(file, start);
    return this.#checked(this.#exports.open());
  }

  /** @param {string} name @param {readonly string[]} texts @param {number} [number] */
  call(name, texts, number) {
    let most = 0;
    for (const text of texts) {
      if (typeof text !== "string") refuse(`A word must be a string, not ${typeof text}.`);
      most += 4 + 3 * text.length;
    }
    const start = this.#reserve(most);
    const memory = this.#memory;
    let end = start;
    for (const text of texts) {
      const size = encode(text, memory, end + 4);
      for (let shift = 0; shift < 32; shift += 8) memory[end++] = size >> shift;
      end += size;
    }
    this.#reserve(end - start);
    return this.#checked(this.#exports[name](number));
  }

  /** The last call's output, valid until the next call. */
  output() {
    const start = this.#exports.output_data();
    return this.#memory.subarray(start, start + this.#exports.output_size());
  }

  text() {
    return decoder.decode(this.output());
  }

  /** A copy of the index file. */
  file() {
    const start = this.#exports.file_data();
    return this.#memory.slice(start, start + this.#exports.file_size());
  }
}

/**
 * Writes UTF-8, and returns its size. For a short ASCII word, the loop beats the encoder.
 * @param {string} text @param {Uint8Array} memory @param {number} start
 */
function encode(text, memory, start) {
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code > 127) return encoder.encodeInto(text, memory.subarray(start)).written ?? 0;
    memory[start + i] = code;
  }
  return text.length;
}
