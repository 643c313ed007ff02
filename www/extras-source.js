// The build replaces this module with one that has the file's name in dist, or its bytes.

/** @type {() => URL | Uint8Array} */
export const extrasSource = () => new URL("./pkg/extras_bg.wasm", import.meta.url);
