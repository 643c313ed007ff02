// Calls into the worker, one at a time.

import { extrasSource } from "../extras-source.js";
import { workerSource } from "./worker-source.js";

/** @typedef {typeof import("./judge.js") & typeof import("./reader.js") & typeof import("./guided.js")} Calls */

/** @param {AbortSignal} signal Ends the worker. */
export function startWorker(signal) {
  signal.throwIfAborted();
  // Not a module: Chromium starts none from a page on file://.
  const worker = new Worker(workerSource());
  const source = extrasSource();
  worker.postMessage(source instanceof URL ? source.href : source);
  /** @type {Promise<never>} */
  const ended = new Promise((_, reject) => {
    worker.onerror = (event) => reject(new Error(event.message));
    signal.addEventListener("abort", () => reject(signal.reason));
  });
  ended.catch(() => worker.terminate());

  /**
   * @template {keyof Calls} Name
   * @param {Name} name
   * @param {Parameters<Calls[Name]>} values
   * @returns {Promise<Awaited<ReturnType<Calls[Name]>>>}
   */
  return function ask(name, ...values) {
    const answered = new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => ("error" in data ? reject(data.error) : resolve(data.value));
      worker.postMessage([name, ...values]);
    });
    return Promise.race([ended, answered]);
  };
}
