// Playwright's global set-up. Its workers start afterwards, and inherit the variables set here.

import { existsSync } from "node:fs";
import { serve } from "../../npm/serve.js";
import { dist } from "./paths.js";
import { debugBinary } from "./toolchain.js";

export default async function setUp() {
  if (!existsSync(dist)) throw new Error("There is no dist folder to test. Run: npm run build");
  process.env.APPLESE ||= debugBinary();
  // Under a prefix, any absolute URL in the page fails.
  const { url, close } = await serve(dist, { port: 0, prefix: "/some/prefix/" });
  process.env.APPLESE_BASE_URL = url;
  return close;
}
