// The single-file build replaces this module with one that holds the bytes.

/** @type {() => URL | Uint8Array} */
export const wasmSource = () => new URL("./pkg/applese_maze_bg.wasm", import.meta.url);
