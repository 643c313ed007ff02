// Apart from the other formats, so that fflate loads only for a zip.

import { zipSync } from "fflate";

/**
 * @param {Record<string, Uint8Array>} files
 * @param {boolean} compressed
 */
export function zipped(files, compressed) {
  const bytes = /** @type {Uint8Array<ArrayBuffer>} */ (zipSync(files, { level: compressed ? 3 : 0 }));
  return new Blob([bytes], { type: "application/zip" });
}
