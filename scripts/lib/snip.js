// Takes messages that no user sees out of the page's module. `APPLESE_KEEP_NAMES` leaves them in.

import { readFileSync, writeFileSync } from "node:fs";
import binaryen from "binaryen";

/** Only the messages of serde and of panics print fractions or quote text, and they now leave that out. */
const PRINTS = /core.*fmt.*float.*float_to_(decimal|exponential)|^<&?(str|char) as core.*fmt::Debug>/;
/** The compiler's checks still stop the page, but no longer pass their line and values from every call. */
const FAILS_A_CHECK =
  /^core.*::(panic_bounds_check|slice_index_fail|slice_error_fail|len_mismatch_fail|panic_const_)/;

/** @param {string} file A module that still has the names of its functions. */
export function snipMessages(file) {
  const module = binaryen.readBinary(readFileSync(file));
  // @ts-expect-error The package's types leave `Function` out.
  const { setBody } = binaryen.Function;
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const each = module.getFunctionByIndex(index);
    const { name, results } = binaryen.getFunctionInfo(each);
    if (PRINTS.test(name) && results === binaryen.i32) setBody(each, module.i32.const(0));
    if (FAILS_A_CHECK.test(name)) setBody(each, module.unreachable());
  }
  binaryen.setDebugInfo(true);
  writeFileSync(file, module.emitBinary());
  module.dispose();
}
