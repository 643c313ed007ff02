// Everything that a project can do once it has installed the npm package.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import * as esbuild from "esbuild";
import { serve } from "../../npm/serve.js";
import { ensureBrowser } from "../lib/browser.js";
import { packageScript } from "../lib/packages.js";
import { checkAnswer, runAt, SAMPLE, withNpx } from "./programs.js";

const SOLVE = `import { parse } from "applese-maze";\nconst maze = parse(${JSON.stringify(SAMPLE)});\n`;
const IMPORT_MAP = JSON.stringify({ imports: { "applese-maze": "./node_modules/applese-maze/dist/api.js" } });

const FILES = {
  "node.js": `${SOLVE}import { throws } from "node:assert";
    throws(() => import.meta.resolve("applese-maze/dist/main.js"), { code: "ERR_PACKAGE_PATH_NOT_EXPORTED" });
    console.log(String(maze.solve().time));`,
  "browser.js": `${SOLVE}document.body.innerHTML = \`<output>\${maze.solve().time}</output>\`;`,
  "typed.ts": `${SOLVE}export const time: number = maze.solve("bfs").time;
    // @ts-expect-error
    maze.solve("best");`,
  "mapped.html": `<script type="importmap">${IMPORT_MAP}</script><script type="module" src="browser.js"></script>`,
  "bundled.html": '<script type="module" src="bundle.js"></script>',
};

/** @param {import("./programs.js").Place} place */
export async function tryAsConsumer(place) {
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(place.cwd, name), text);
  checkAnswer("the import in Node", runAt(place, process.execPath, "node.js"));

  const tsc = [packageScript("typescript", "tsc"), "typed.ts", "--strict", "--noEmit"];
  for (const module of ["nodenext", "preserve"]) runAt(place, process.execPath, ...tsc, "--module", module);
  console.log("    strict TypeScript has the types");

  const outfile = join(place.cwd, "bundle.js");
  await esbuild.build({ entryPoints: [join(place.cwd, "browser.js")], bundle: true, format: "esm", outfile });

  const browser = await chromium.launch({ executablePath: ensureBrowser() });
  const project = await serve(place.cwd, { port: 0 });
  try {
    const page = await browser.newPage();
    page.on("pageerror", (error) => console.error(`    in Chromium: ${error.message}`));
    for (const [how, file] of [
      ["an import map", "mapped.html"],
      ["esbuild", "bundled.html"],
    ]) {
      await page.goto(project.url + file);
      checkAnswer(`the import in Chromium, through ${how}`, await page.locator("output").textContent());
    }
    await withNpx(place, async (url) => {
      await page.goto(url);
      // The page opens on the sample.
      const answer = page.locator("#answer").filter({ hasText: /\d/ });
      checkAnswer("the page from npx applese-maze", await answer.textContent());
      await page.goto(`${url}applese-maze.html`);
      checkAnswer("the single file that it offers", await answer.textContent());
    });
  } finally {
    project.close();
    await browser.close();
  }
}
