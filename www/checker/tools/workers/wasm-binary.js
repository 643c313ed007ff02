// As much of WebAssembly's binary format as `deep-stack.js` needs.

export const SECTION = { type: 1, import: 2, function: 3, table: 4, global: 6, export: 7, code: 10 };
const HEADER = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];

export class Reader {
  #bytes;
  #at = 0;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.#bytes = bytes;
  }

  /** An unsigned LEB128. */
  number() {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.#bytes[this.#at++];
      value += (byte & 127) * scale;
      if (!(byte & 128)) return value;
    }
  }

  /** Bytes after their count. */
  sized() {
    const length = this.number();
    this.#at += length;
    return this.#bytes.subarray(this.#at - length, this.#at);
  }

  /**
   * @template Item
   * @param {(reader: Reader) => Item} read
   */
  list(read) {
    return Array.from({ length: this.number() }, () => read(this));
  }

  rest() {
    return this.#bytes.subarray(this.#at);
  }
}

/**
 * A LEB128 that reads the same signed and unsigned.
 * @param {number} value
 * @returns {number[]}
 */
export const number = (value) => (value < 64 ? [value] : [(value & 127) | 128, ...number(value >> 7)]);
export const sized = (/** @type {Uint8Array | number[]} */ bytes) => [...number(bytes.length), ...bytes];
export const name = (/** @type {string} */ text) => sized(new TextEncoder().encode(text));
export const list = (/** @type {number[][]} */ items) => number(items.length).concat(items.flat());

/**
 * A list with more items at its end.
 * @param {Reader} reader
 * @param {number[][]} items
 */
export const extended = (reader, items) => [
  ...number(reader.number() + items.length),
  ...reader.rest(),
  ...items.flat(),
];

/** @param {Uint8Array} bytes */
export function readSections(bytes) {
  const reader = new Reader(bytes.subarray(HEADER.length));
  /** @type {Map<number, Uint8Array>} */
  const sections = new Map();
  while (reader.rest().length > 0) sections.set(reader.number(), reader.sized());
  return sections;
}

/** @param {[id: number, contents: Uint8Array | number[]][]} sections */
export function moduleOf(sections) {
  const bytes = HEADER.concat(...sections.map(([id, contents]) => [id, ...sized(contents)]));
  return new WebAssembly.Module(Uint8Array.from(bytes));
}
