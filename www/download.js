// Saving a file under the maze's name.

import { make } from "./dom.js";
import { fileName } from "./keeping/names.js";

/**
 * @param {Blob} blob
 * @param {string} extension
 */
export function download(blob, extension, name = fileName()) {
  const href = URL.createObjectURL(blob);
  make("a", { href, download: `${name}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
