// Saving a file under the maze's name.

import { make } from "./dom.js";
import { fileName } from "./keeping/names.js";

/**
 * @param {Blob} blob
 * @param {string} extension
 */
export function download(blob, extension) {
  const href = URL.createObjectURL(blob);
  make("a", { href, download: `${fileName()}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
