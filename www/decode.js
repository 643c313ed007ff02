/** @param {Uint8Array} bytes */
export function decode(bytes) {
  return { text: new TextDecoder().decode(bytes), encoding: "" };
}
