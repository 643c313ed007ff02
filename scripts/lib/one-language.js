// The parts of the page's text hold both languages. This makes a file of each language alone.

import { pathToFileURL } from "node:url";

/** The name of such a file in dist. */
export const LANGUAGE_FILE = /^(english|chinese)-/;

/** @type {import("esbuild").Plugin} */
export const oneLanguage = {
  name: "one-language",
  setup(build) {
    build.onLoad({ filter: /[\\/]text[\\/](english|chinese)\.js$/ }, async ({ path }) => {
      const { strings } = await import(pathToFileURL(path).href);
      return { contents: `export const strings = ${JSON.stringify(strings)};` };
    });
  },
};
