// The interpreter's worker.

import "./handed-files.js";
import { loadPyodide } from "pyodide";
// @ts-expect-error: It has no types.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { MEMORY_BYTES } from "../flags.js";
import driverText from "./driver.py";
import { handedFiles } from "./handed-files.js";
import { Meter } from "./meter.js";
import { serve } from "./serve.js";

const SIGINT = 2;
/** Python polls for signals so often that reading the clock each time would slow it. */
const POLLS_PER_LOOK = 32;

/** @type {any} The functions of `driver.py`. */
let driver;
/** @type {Meter | undefined} */
let meter;
let polls = 0;
let wasRefusedMemory = false;

/** Stands in for shared memory, which needs headers that static hosts don't send. */
const interrupts = {
  get 0() {
    return ++polls % POLLS_PER_LOOK === 0 && meter?.excess() ? SIGINT : 0;
  },
  set 0(_) {},
};

/** Pyodide has no setting for this, and would take 4 GB. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 65536 <= MEMORY_BYTES) return grow.call(this, pages);
    wasRefusedMemory = true;
    throw new RangeError("out of memory");
  };
}

/** @param {"stdout" | "stderr"} stream */
const writerOf = (stream) => ({
  write(/** @type {Uint8Array} */ bytes) {
    meter?.write(stream, bytes);
    return bytes.length;
  },
});

/**
 * @param {import("../run.js").Run} run
 * @returns {Omit<import("../run.js").Outcome, "seconds"> & { isBroken?: boolean }}
 */
function execute(run) {
  try {
    const status = driver.execute(Boolean(run.traced));
    return {
      ending: typeof status === "string" ? { kind: "aborted", cause: status } : { kind: "exited", status },
    };
  } catch (caught) {
    const error = /** @type {Error & { type?: string, status?: number }} */ (caught);
    if (error.type === "KeyboardInterrupt") return { ending: { kind: "timed-out" } };
    // `os._exit`
    if (error.status !== undefined)
      return { ending: { kind: "exited", status: error.status }, isBroken: true };
    if (!/call stack|too much recursion/i.test(error.message)) throw error;
    return {
      ending: { kind: "aborted", cause: "stack overflow in the browser" },
      limitation: "stack",
      isBroken: true,
    };
  }
}

serve({
  async start(tools) {
    Object.assign(handedFiles, tools);
    limitMemory();
    // Pyodide logs a fatal error, which here is an ending like any other.
    console.error = () => {};
    const pyodide = await loadPyodide({
      indexURL: "file:///",
      createPyodideModule,
      lockFileContents: /** @type {any} */ (globalThis).SUPPORT.lockFile,
      jsglobals: Object.create(null),
    });
    pyodide.setStdout(writerOf("stdout"));
    pyodide.setStderr(writerOf("stderr"));
    pyodide.setInterruptBuffer(/** @type {any} */ (interrupts));
    const globals = pyodide.toPy({ __name__: "driver" });
    pyodide.runPython(driverText, { globals, filename: "<driver>" });
    driver = Object.fromEntries(["prepare", "reset", "execute"].map((name) => [name, globals.get(name)]));
  },

  prepare: (files) => JSON.parse(driver.prepare(JSON.stringify(files))),

  /** @param {import("../run.js").Run & { files: Record<string, string> }} run */
  run(run, notify) {
    driver.reset(JSON.stringify(run.files), run.input);
    meter = new Meter(run, notify);
    const { isBroken, ...outcome } = execute(run);
    const finished = meter.finish(outcome);
    meter = undefined;
    // Memory is never given back.
    return { ...finished, isSpent: isBroken || wasRefusedMemory };
  },
});
