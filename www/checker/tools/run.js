// One run of a program in its worker.

import { Overdue } from "./errors.js";

const MOST_TRACE = 16 << 20;
const MOST_STDERR = 64 << 10;
/** A worker stops a late program itself where it can, which saves starting another. */
const GRACE_SECONDS = 0.5;

/**
 * @typedef {{ kind: "exited", status: number } | { kind: "aborted", cause: string } | { kind: "timed-out" }
 *   | { kind: "flooded" }} Ending
 * @typedef {{ input: string, seconds: number, mostOutput: number, traced?: boolean }} Run
 * @typedef {{ ending: Ending, seconds: number, limitation?: "exceptions" | "stack" }} Outcome
 * @typedef {Outcome & { stdout: string, stderr: string }} Result
 */

/**
 * Output arrives as it is written, so a program that has to be ended still has some.
 * @template {Run} Request
 * @param {import("./sandbox.js").Sandbox} sandbox
 * @param {Request} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<Result>}
 */
export async function runIn(sandbox, request, signal) {
  let [stdout, stderr] = ["", ""];
  const onNotice = (/** @type {{ stdout: string, stderr: string }} */ more) => {
    stdout += more.stdout;
    // A trace is read from its start, and a crash from its end.
    if (!request.traced) stderr = (stderr + more.stderr).slice(-MOST_STDERR);
    else stderr += more.stderr.slice(0, MOST_TRACE - stderr.length);
  };
  try {
    const options = { seconds: request.seconds + GRACE_SECONDS, signal, onNotice };
    const { isSpent, ...outcome } = await sandbox.call("run", request, options);
    if (isSpent) sandbox.end();
    return { ...outcome, stdout, stderr };
  } catch (error) {
    if (!(error instanceof Overdue)) throw error;
    return { ending: { kind: "timed-out" }, seconds: request.seconds, stdout, stderr };
  }
}
