// A run's clock and output.

/** A message for each line of a trace would be slow, so later writes are sent in batches. */
const PROMPT_WRITES = 100;
const BATCH_MS = 20;

export class Meter {
  #start = performance.now();
  #lastSent = this.#start;
  #writes = 0;
  #stdoutBytes = 0;
  #unsent = { stdout: "", stderr: "" };
  #decoders = { stdout: new TextDecoder(), stderr: new TextDecoder() };
  #run;
  #send;

  /**
   * @param {import("../run.js").Run} run
   * @param {(output: { stdout: string, stderr: string }) => void} send
   */
  constructor(run, send) {
    this.#run = run;
    this.#send = send;
  }

  get #seconds() {
    return (performance.now() - this.#start) / 1000;
  }

  /** @returns {import("../run.js").Ending | undefined} The limit that it has passed. */
  excess() {
    if (this.#stdoutBytes > this.#run.mostOutput) return { kind: "flooded" };
    return this.#seconds > this.#run.seconds ? { kind: "timed-out" } : undefined;
  }

  /**
   * @param {"stdout" | "stderr"} stream
   * @param {Uint8Array} bytes
   */
  write(stream, bytes) {
    const room = stream === "stdout" ? Math.max(0, this.#run.mostOutput - this.#stdoutBytes) : bytes.length;
    if (stream === "stdout") this.#stdoutBytes += bytes.length;
    this.#unsent[stream] += this.#decoders[stream].decode(bytes.subarray(0, room), { stream: true });
    if (++this.#writes <= PROMPT_WRITES || performance.now() - this.#lastSent > BATCH_MS) this.#flush();
  }

  #flush() {
    this.#send(this.#unsent);
    this.#unsent = { stdout: "", stderr: "" };
    this.#lastSent = performance.now();
  }

  /**
   * @param {Omit<import("../run.js").Outcome, "seconds">} outcome Unless it has passed a limit.
   * @returns {import("../run.js").Outcome}
   */
  finish(outcome) {
    const [excess, seconds] = [this.excess(), this.#seconds];
    this.#flush();
    return { ...(excess ? { ending: excess } : outcome), seconds };
  }
}
