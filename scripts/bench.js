import { build } from "./lib/build.js";
import { main } from "./lib/commands.js";

await main(async () => {
  await build();
  // By address, so that the type check of the source leaves the benchmarks alone, as it does the tests.
  const { runBenchmarks } = await import(new URL("../benches/run.js", import.meta.url).href);
  await runBenchmarks();
});
