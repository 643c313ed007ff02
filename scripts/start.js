import { build } from "./lib/build.js";
import { Failure, main, say } from "./lib/commands.js";
import { ensurePackages } from "./lib/packages.js";
import { dist } from "./lib/paths.js";

await main(async () => {
  ensurePackages();
  const { PortError, parsePort, serve } = await import("../npm/serve.js");
  try {
    // Checked first: a first build takes minutes.
    const port = parsePort(process.env.PORT);
    await build();
    const { url } = await serve(dist, { port });
    say(`Open ${url} (Ctrl+C stops the server)`);
  } catch (error) {
    throw error instanceof PortError ? new Failure(error.message) : error;
  }
});
