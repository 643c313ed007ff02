// A picture with S, G, dots and # as each judge's text.

import { digitGrid, headed, rowsOf } from "../writing.js";

/** @param {string} picture */
export const boj = (picture) => headed(rowsOf(picture, { ".": "1", "#": "0", S: "1", G: "1" }));

/** @param {string} picture */
export const cses = (picture) => headed(rowsOf(picture, { S: "A", G: "B" }));

/** @param {string} picture */
export const leetcode = (picture) => digitGrid(rowsOf(picture, { ".": "0", "#": "1", S: "0", G: "0" }));
