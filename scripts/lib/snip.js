// Takes the printing of fractions out of a module.

import { readFileSync, writeFileSync } from "node:fs";
import binaryen from "binaryen";

const PRINTS_FRACTIONS = /core.*fmt.*float.*float_to_(decimal|exponential)/;

/**
 * Only the messages of serde and of `clamp` would print one, and they now leave it out.
 * @param {string} file A module that still has the names of its functions.
 */
export function snipFractions(file) {
  const module = binaryen.readBinary(readFileSync(file));
  const success = () => module.i32.const(0);
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const each = module.getFunctionByIndex(index);
    const { name, results } = binaryen.getFunctionInfo(each);
    // @ts-expect-error The package's types leave `Function` out.
    if (PRINTS_FRACTIONS.test(name) && results === binaryen.i32) binaryen.Function.setBody(each, success());
  }
  binaryen.setDebugInfo(true);
  writeFileSync(file, module.emitBinary());
  module.dispose();
}
