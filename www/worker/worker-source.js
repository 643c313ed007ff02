// The build replaces this module with one that has the bundled worker's address.

/** @type {() => URL | string} */
export const workerSource = () => new URL("./worker.js", import.meta.url);
