// A picture with the start 0, the exit 1, dots, # and letters as each judge's text.

import { headed, rowsOf } from "../writing.js";

/** @param {string} picture */
export const boj = (picture) => headed(rowsOf(picture));

/** @param {string} picture */
export const hdu = (picture, t = 200) => headed(rowsOf(picture, { 0: "@", 1: "^", "#": "*" }), t);

/** @param {string} picture */
export const leetcode = (picture) => `grid = ${JSON.stringify(rowsOf(picture, { 0: "@", 1: "." }))}`;
