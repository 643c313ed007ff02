// The build replaces this module with one that holds the bytes.

/** @type {() => URL | Uint8Array} */
export const linksSource = () => new URL("./pkg/links_bg.wasm", import.meta.url);
