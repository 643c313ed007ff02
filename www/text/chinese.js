// The build runs this and keeps only the result, so a visit downloads one language.

import { AT_ONCE } from "./parts.js";

/** @type {Record<string, string>} */
export const strings = Object.assign({}, ...AT_ONCE.map((part) => part.chinese));
