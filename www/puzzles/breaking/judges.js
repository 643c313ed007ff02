// A picture with S, G, dots and # as each judge's text.

import { digitGrid, headed, rowsOf } from "../writing.js";

const DIGITS = { ".": "0", "#": "1", S: "0", G: "0" };

/** @param {string} picture */
export const boj = (picture) => headed(rowsOf(picture, DIGITS));

/** @param {string} picture */
export const leetcode = (picture, k = 1) => `${digitGrid(rowsOf(picture, DIGITS))}, k = ${k}`;

/** @param {string} picture */
export const noi = (picture, k = 1) => headed(rowsOf(picture, { ".": "*", S: "@", G: "+" }), k);
