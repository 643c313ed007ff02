// Compressing a packed maze for a link, as `src/link/compress.rs` does natively.

import { maxLinkBytes } from "../pkg/applese_maze.js";

export const HEADER_BYTES = 16;
const SLICE = 1 << 16;

/**
 * @param {Uint8Array} packed
 * @returns {Promise<Uint8Array>} Cut short once it is too long for a link anyway.
 */
export async function compress(packed) {
  let [read, written] = [HEADER_BYTES, 0];
  const tiles = new ReadableStream({
    async pull(stream) {
      if (read >= packed.length || written > maxLinkBytes()) return stream.close();
      // The browser compresses on the main thread, so a large maze goes a slice at a time.
      if (read > SLICE) await new Promise((resolve) => setTimeout(resolve));
      stream.enqueue(packed.subarray(read, read + SLICE));
      read += SLICE;
    },
  });
  const parts = [packed.slice(0, HEADER_BYTES)];
  const write = (/** @type {Uint8Array<ArrayBuffer>} */ part) => {
    parts.push(part);
    written += part.length;
  };
  await tiles.pipeThrough(new CompressionStream("deflate-raw")).pipeTo(new WritableStream({ write }));
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}
