// A picture in a judge's own symbols as its text.

import { headed, rowsOf } from "../writing.js";

/** @param {string} picture */
export const hdu = (picture) => headed(rowsOf(picture));

/** @param {string} picture */
export function boj(picture) {
  const rows = rowsOf(picture);
  return [`${rows[0]?.length} ${rows.length}`, ...rows].join("\n");
}
