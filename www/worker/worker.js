// The second module off the main thread, for work that cannot stop for a frame. Its first message says
// where the module is, and each later one is a call.

import init from "../pkg/extras.js";
import * as guided from "./guided.js";
import * as judge from "./judge.js";
import * as reader from "./reader.js";

/** @type {Record<string, Function>} */
const calls = { ...guided, ...judge, ...reader };
/** @type {Promise<unknown> | undefined} */
let loading;

addEventListener("message", async ({ data }) => {
  if (!loading) {
    loading = init({ module_or_path: data });
    return;
  }
  const [name, ...values] = data;
  try {
    await loading;
    postMessage({ value: await calls[name](...values) });
  } catch (error) {
    // A panic is told as text, since it is no panic of the page's own module.
    postMessage({ error: error instanceof Error ? new Error(error.message) : error });
  }
});
