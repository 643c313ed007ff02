import { build } from "./lib/build.js";
import { main } from "./lib/commands.js";

await main(() => build({ jsOnly: process.argv.includes("--js-only") }));
