import { build, checkBudget } from "./lib/build.js";
import { main } from "./lib/commands.js";

await main(async () => checkBudget(await build({ jsOnly: process.argv.includes("--js-only") })));
