// A worker that the browser keeps from the page, its storage and the network.

import { addressOf } from "./download.js";
import { Overdue, ToolsError } from "./errors.js";
import { inflate } from "./gzip.js";
import { manifest } from "./manifest.js";

/** Enough for the slowest phone. It only ends the wait for a worker that has died. */
const START_SECONDS = 180;
const FRAME_SECONDS = 30;

/** @typedef {{ seconds: number, signal?: AbortSignal, onNotice?: (notice: any) => void }} CallOptions */

/** Starts its worker when first called, and again after it has been ended. Calls take turns. */
export class Sandbox {
  #script;
  #setUp;
  /** @type {{ frame: HTMLIFrameElement, port: MessagePort } | undefined} */
  #worker;
  /** @type {((error: unknown) => void) | undefined} */
  #rejectCall;
  /** @type {Promise<unknown>} */
  #lastTurn = Promise.resolve();

  /**
   * @param {Blob} script Gzipped.
   * @param {unknown} setUp For the worker's `start`.
   */
  constructor(script, setUp) {
    this.#script = script;
    this.#setUp = setUp;
  }

  /** @param {AbortSignal} [signal] */
  start(signal) {
    return this.call("ping", null, { seconds: FRAME_SECONDS, signal });
  }

  /**
   * Past `seconds`, which leave out starting, the worker is ended and this rejects with `Overdue`.
   * @param {string} method
   * @param {unknown} argument
   * @param {CallOptions} options
   * @returns {Promise<any>}
   */
  call(method, argument, options) {
    const turn = this.#lastTurn.then(async () => {
      if (!this.#worker) await this.#open(options.signal);
      return this.#send(method, argument, options);
    });
    this.#lastTurn = turn.catch(() => {});
    return turn;
  }

  /** @param {unknown} [reason] For the call in progress. */
  end(reason = new ToolsError("worker", "The worker was closed.")) {
    this.#worker?.port.close();
    this.#worker?.frame.remove();
    this.#worker = undefined;
    this.#rejectCall?.(reason);
  }

  /** @param {AbortSignal} [signal] */
  async #open(signal) {
    const script = await inflate(this.#script).text();
    signal?.throwIfAborted();
    const [calls, failures] = [new MessageChannel(), new MessageChannel()];
    const frame = document.createElement("iframe");
    frame.hidden = true;
    frame.sandbox.add("allow-scripts");
    frame.src = addressOf(manifest?.sandbox ?? "");
    frame.onload = () => frame.contentWindow?.postMessage(script, "*", [calls.port2, failures.port2]);
    failures.port1.onmessage = ({ data }) => frame.isConnected && this.end(new ToolsError("worker", data));
    document.body.append(frame);
    this.#worker = { frame, port: calls.port1 };
    try {
      await this.#send("ping", null, { seconds: FRAME_SECONDS, signal });
      await this.#send("start", this.#setUp, { seconds: START_SECONDS, signal });
    } catch (error) {
      // A slow start must not pass for a slow program.
      throw error instanceof Overdue ? new ToolsError("worker", "The worker does not start.") : error;
    }
  }

  /**
   * @param {string} method
   * @param {unknown} argument
   * @param {CallOptions} options
   */
  async #send(method, argument, { seconds, signal, onNotice }) {
    const abort = () => this.end(signal?.reason);
    const timer = setTimeout(() => this.end(new Overdue()), seconds * 1000);
    signal?.addEventListener("abort", abort);
    try {
      return await new Promise((resolve, reject) => {
        this.#rejectCall = reject;
        const port = this.#worker?.port;
        if (!port || signal?.aborted) return abort();
        port.onmessage = ({ data }) => {
          if ("notice" in data) onNotice?.(data.notice);
          else if ("error" in data) this.end(new ToolsError("worker", data.error));
          else resolve(data.value);
        };
        port.postMessage({ method, argument });
      });
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
    }
  }
}
