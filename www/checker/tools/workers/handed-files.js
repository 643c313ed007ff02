// The libraries fetch their own files, and the sandbox has no network. Import this before them.

import { inflate } from "../gzip.js";

/** @type {Record<string, Blob>} Gzipped, by name. */
export const handedFiles = {};

globalThis.fetch = async (address) => {
  const name = String(address).replace(/.*\//, "");
  if (!Object.hasOwn(handedFiles, name)) throw new TypeError("There is no network here.");
  return inflate(handedFiles[name], name.endsWith(".wasm") ? "application/wasm" : undefined);
};

// Pyodide refuses a worker that has this, and a frame with an opaque origin cannot start a module worker.
Object.defineProperty(globalThis, "importScripts", { value: undefined });
