// The build replaces this module with one that lists dist/tools. The offline file and the npm package keep it.

/** @typedef {{ path: string, bytes: number }} Packed A gzipped file. */

/** @type {{ sandbox: string, files: Record<string, Packed> } | undefined} */
export const manifest = undefined;
