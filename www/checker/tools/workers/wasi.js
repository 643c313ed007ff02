// The worker of a compiled program, with a new instance for each run.

import { ConsoleStdout, File, OpenFile, WASI, WASIProcExit } from "@bjorn3/browser_wasi_shim";
import { STACK_BYTES } from "../flags.js";
import { deepen, startDeep, TooDeep } from "./deep-stack.js";
import { Meter } from "./meter.js";
import { serve } from "./serve.js";

/** @typedef {Omit<import("../run.js").Outcome, "seconds">} Outcome */

const OVER_LIMIT = new Error("over a limit");
const OUT_OF_MEMORY = new Error("out of memory");
const THROWN = new Error("uncaught exception");

const thrower = (/** @type {Error} */ error) => () => {
  throw error;
};

/** @type {Uint8Array<ArrayBuffer>} */
let bytes;
/** @type {WebAssembly.Module} */
let plain;
/** @type {import("./deep-stack.js").Deepened | undefined} */
let deepened;

/**
 * @param {unknown} error
 * @param {number} stackPointer
 * @returns {Outcome}
 */
function outcomeOf(error, stackPointer) {
  const aborted = (/** @type {string} */ cause) => ({
    ending: /** @type {const} */ ({ kind: "aborted", cause }),
  });
  if (error instanceof WASIProcExit) return { ending: { kind: "exited", status: error.code } };
  if (!(error instanceof Error)) throw error;
  if (error === THROWN) return { ...aborted(error.message), limitation: "exceptions" };
  if (error === OUT_OF_MEMORY || error === OVER_LIMIT) return aborted(error.message);
  if (error instanceof TooDeep || stackPointer >>> 0 > STACK_BYTES) return aborted("stack overflow");
  if (/call stack|too much recursion/i.test(error.message)) {
    return { ...aborted("stack overflow in the browser"), limitation: "stack" };
  }
  // A RangeError comes from a wild pointer in a system call.
  if (!(error instanceof WebAssembly.RuntimeError || error instanceof RangeError)) throw error;
  return aborted(/unreachable/i.test(error.message) ? "abort" : error.message);
}

serve({
  async start(wasm) {
    bytes = wasm;
    plain = await WebAssembly.compile(bytes);
  },

  /** @param {import("../run.js").Run & { mostDepth?: number }} run */
  async run(run, notify) {
    const output = (/** @type {"stdout" | "stderr"} */ stream) =>
      new ConsoleStdout((written) => {
        meter.write(stream, written);
        if (meter.excess()) throw OVER_LIMIT;
      });
    const stdin = new OpenFile(new File(new TextEncoder().encode(run.input), { readonly: true }));
    const environment = run.traced ? ["APPLESE_TRACE=1"] : [];
    const wasi = new WASI(["main"], environment, [stdin, output("stdout"), output("stderr")], {
      debug: false,
    });
    const imports = {
      wasi_snapshot_preview1: wasi.wasiImport,
      runner: { out_of_memory: thrower(OUT_OF_MEMORY), thrown: thrower(THROWN) },
    };
    if (run.mostDepth) deepened ??= deepen(bytes);
    const deep = run.mostDepth ? deepened : undefined;
    /** @type {any} */
    const instance = await WebAssembly.instantiate(deep?.program ?? plain, imports);
    wasi.inst = instance;
    const meter = new Meter(run, notify);
    try {
      await (deep ? startDeep(deep, instance, run.mostDepth ?? 0) : instance.exports._start());
      return meter.finish({ ending: { kind: "exited", status: 0 } });
    } catch (error) {
      return meter.finish(outcomeOf(error, instance.exports.__stack_pointer.value));
    }
  },
});
