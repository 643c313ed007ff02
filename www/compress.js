// Compressing a maze and a run for a link. Load it on demand.

import { linksSource } from "./links-source.js";
import init, { compress, withRun } from "./pkg/links.js";

export async function compressor() {
  await init({ module_or_path: linksSource() });
  return { compress, withRun };
}
