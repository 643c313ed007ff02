import { main, run, say } from "./lib/commands.js";
import { ensurePackages, runBiome } from "./lib/packages.js";
import { rustWith } from "./lib/toolchain.js";

await main(() => {
  ensurePackages();
  say("Formatting Rust");
  run("cargo", ["fmt"], rustWith("rustfmt"));
  say("Formatting JavaScript, CSS and JSON");
  // `check`, unlike `format`, also sorts the imports.
  runBiome("check", "--write", "--linter-enabled=false");
});
