/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
  // A call takes only so many arguments.
  const STRIDE = 8192;
  let text = "";
  for (let at = 0; at < bytes.length; at += STRIDE)
    text += String.fromCharCode(...bytes.subarray(at, at + STRIDE));
  return btoa(text);
}

/**
 * Throws if the text is not base64.
 * @param {string} text
 */
export function fromBase64(text) {
  return Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
}
