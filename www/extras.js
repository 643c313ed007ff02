// The second WebAssembly module, which holds what few visits need. `src/web/extras` has its exports.

import { extrasSource } from "./extras-source.js";

/** @type {Promise<typeof import("./pkg/extras.js")> | undefined} */
let loading;

/** Rejects if it cannot be fetched. The next call then tries again. */
export function loadExtras() {
  loading ??= import("./pkg/extras.js")
    .then(async (extras) => {
      await extras.default({ module_or_path: extrasSource() });
      return extras;
    })
    .catch((error) => {
      loading = undefined;
      throw error;
    });
  return loading;
}
