// A file's bytes as text, by the rule of `src/format/decode.rs`. The browser has the tables of GBK
// already, and they would double the size of the module.

/** Bytes that every maze has. */
const COMMON = new Set(new TextEncoder().encode("\n\r .#~w@ST"));

/**
 * @param {Uint8Array} bytes
 * @returns {{ text: string, encoding?: string }} With the encoding's name, unless it is UTF-8.
 */
export function decode(bytes) {
  let encoding = byMark(bytes) ?? utf16(bytes);
  try {
    if (!encoding) return { text: new TextDecoder("UTF-8", { fatal: true }).decode(bytes) };
  } catch {
    const chinese = bytes.some((byte, at) => byte >= 0xa1 && (bytes[at + 1] ?? 0) >= 0xa1);
    encoding = chinese ? "gb18030" : "windows-1252";
  }
  const text = new TextDecoder(encoding).decode(bytes);
  return encoding === "UTF-8" ? { text } : { text, encoding };
}

/** @param {Uint8Array} bytes */
function byMark([first, second, third]) {
  if (first === 0xff && second === 0xfe) return "UTF-16LE";
  if (first === 0xfe && second === 0xff) return "UTF-16BE";
  return first === 0xef && second === 0xbb && third === 0xbf ? "UTF-8" : undefined;
}

/** @param {Uint8Array} bytes */
function utf16(bytes) {
  let [little, big, narrow] = [0, 0, 0];
  for (let at = 0; at + 1 < Math.min(bytes.length, 65536); at += 2) {
    const [first = 0, second = 0] = bytes.subarray(at, at + 2);
    if (COMMON.has(first) && second === 0) little++;
    if (first === 0 && COMMON.has(second)) big++;
    if (COMMON.has(first) && COMMON.has(second)) narrow++;
  }
  if (Math.max(little, big) > narrow) return little >= big ? "UTF-16LE" : "UTF-16BE";
}
