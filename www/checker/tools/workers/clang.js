// The compiler's worker.

import "./handed-files.js";
// @ts-expect-error: Its types leave `runClang` out.
import { Exit, runClang } from "@yowasp/clang";
import { COMPILE_FLAGS, LINK_FLAGS } from "../flags.js";
import { inflate } from "../gzip.js";
import { handedFiles } from "./handed-files.js";
import { serve } from "./serve.js";

/** The folder `include`, and `runtime.c` compiled. The build defines them. */
const { include, runtime } = /** @type {any} */ (globalThis).SUPPORT;

/** @type {Uint8Array | undefined} */
let precompiled;

/** @param {Uint8Array[]} parts */
function joined(parts) {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

serve({
  async start(tools) {
    Object.assign(handedFiles, tools);
    await runClang(undefined, {}, { fetchProgress() {} });
  },

  /** @param {{ files: Record<string, string>, name: string, standard: string, header?: Blob }} job */
  async compile({ files, name, standard, header }) {
    if (header) precompiled ??= new Uint8Array(await inflate(header).arrayBuffer());
    let log = "";
    const decoder = new TextDecoder();
    const stderr = (/** @type {Uint8Array | null} */ bytes) => {
      if (bytes) log += decoder.decode(bytes, { stream: true });
    };
    /** @type {Uint8Array[]} */
    const object = [];
    const stdout = (/** @type {Uint8Array | null} */ bytes) => bytes && object.push(bytes.slice());
    const driver = name.endsWith(".c") ? "clang" : "clang++";
    const clang = (/** @type {string[]} */ args, /** @type {import("@yowasp/clang").Tree} */ tree) =>
      runClang([driver, ...args], tree, { stdout, stderr, decodeASCII: false });
    const first = header ? ["-include-pch", "precompiled.pch"] : ["-include", "contest.h"];
    try {
      // The object has every zero of a large array, and the package copies a whole file at each write.
      await clang(
        [`-std=${standard}`, ...COMPILE_FLAGS, ...first, "-include", "applese.h", "-c", name, "-o", "-"],
        {
          ...files,
          include,
          "precompiled.pch": precompiled ?? "",
        },
      );
      const objects = { "main.o": joined(object), "runtime.o": Uint8Array.from(runtime) };
      const linked = await clang([...Object.keys(objects), ...LINK_FLAGS], objects);
      return { wasm: linked?.["a.out"], log };
    } catch (error) {
      // Anything else is a crash of the compiler, after which its messages are not to be trusted.
      return { log: error instanceof Exit ? log : "" };
    }
  },
});
