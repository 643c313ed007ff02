// A file's bytes as text, by the same detector as `src/format/decode.rs`. Load it on demand: it is large.

import { EncodingDetector } from "chardetng-wasm";

/** The Encoding Standard lets a byte order mark decide, but TextDecoder leaves that to its caller. */
const MARKS = new Map([
  ["255,254", "UTF-16LE"],
  ["254,255", "UTF-16BE"],
  ["239,187", "UTF-8"],
]);

/**
 * @param {Uint8Array} bytes
 * @param {boolean} chinese Whether the user reads Chinese. A maze has too few words to tell GBK by.
 * @returns {{ text: string, encoding: string } | undefined} Nothing if the bytes are not valid text.
 */
export function decode(bytes, chinese) {
  const detector = EncodingDetector.new();
  detector.feed(bytes, true);
  const encoding = MARKS.get(bytes.subarray(0, 2).join()) ?? detector.guess(chinese ? "cn" : undefined, true);
  detector.free();
  try {
    return { text: new TextDecoder(encoding, { fatal: true }).decode(bytes), encoding };
  } catch {
    return undefined;
  }
}
