// npm runs this before it packs the project or installs it from git, and after `npm ci`.
// It must not install packages, since it may be running inside that very install.

import { compile } from "./lib/build.js";
import { Failure, main } from "./lib/commands.js";
import { hasPackage } from "./lib/packages.js";

await main(async () => {
  if (!hasPackage("esbuild")) {
    throw new Failure("The build needs the development packages. Run: npm ci --ignore-scripts --include=dev");
  }
  await compile();
});
