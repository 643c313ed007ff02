// The build replaces this module with one that has the bundled worker's address.

export const judgeSource = () => new URL("./judge-worker.js", import.meta.url);
