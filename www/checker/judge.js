// Calls into the judge's worker, one at a time.

import { judgeSource } from "./judge-source.js";

/** @typedef {typeof import("./judge-worker.js").calls} Calls */

/** @param {AbortSignal} signal Ends the worker. */
export function startJudge(signal) {
  const worker = new Worker(judgeSource(), { type: "module" });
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
   * @returns {Promise<ReturnType<Calls[Name]>>}
   */
  return function ask(name, ...values) {
    const answered = new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => ("error" in data ? reject(data.error) : resolve(data.value));
      worker.postMessage([name, ...values]);
    });
    return Promise.race([ended, answered]);
  };
}
