// Lets a script import styles, which then load with it.

import { readFileSync } from "node:fs";
import { transform } from "esbuild";

/** @type {import("esbuild").Plugin} */
export const lateStyles = {
  name: "late-styles",
  setup(build) {
    build.onLoad({ filter: /[\\/]late[\\/].*\.css$/ }, async ({ path }) => {
      const { target } = build.initialOptions;
      const { code } = await transform(readFileSync(path), { loader: "css", minify: true, target });
      // The content security policy would refuse a new `<style>`.
      const contents = `const sheet = document.styleSheets[0];
        sheet.insertRule(${JSON.stringify(`@media all{${code}}`)}, sheet.cssRules.length);`;
      return { contents, loader: "js" };
    });
  },
};
