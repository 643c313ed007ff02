import { Failure, say } from "./commands.js";

/** @typedef {() => void | Promise<void>} Stage */

/**
 * @param {string} name
 * @param {Stage} stage
 */
async function runStage(name, stage) {
  say(`Stage: ${name}`);
  const start = performance.now();
  let problem;
  try {
    await stage();
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    problem = error instanceof Failure ? error.message : (error.stack ?? error.message);
  }
  return { name, problem, seconds: (performance.now() - start) / 1000 };
}

/**
 * Runs the stages named as arguments, or all of them, and lists those that failed.
 * @param {Record<string, Stage>} stages
 * @param {string} command What the user types to run them.
 */
export async function runStages(stages, command) {
  const all = Object.keys(stages);
  const asked = process.argv.slice(2);
  const unknown = asked.find((name) => !all.includes(name));
  if (unknown !== undefined)
    throw new Failure(`There is no stage "${unknown}". Choose from: ${all.join(" ")}`);

  const results = [];
  for (const name of all) {
    if (asked.length === 0 || asked.includes(name)) results.push(await runStage(name, stages[name]));
  }

  say("Summary");
  for (const { name, problem, seconds } of results) {
    console.log(`${problem ? "FAILED" : "ok    "} ${name.padEnd(12)}${seconds.toFixed(1).padStart(6)} s`);
    if (problem) console.log(problem.replace(/^/gm, "       "));
  }
  const failed = results.filter(({ problem }) => problem).map(({ name }) => name);
  if (failed.length > 0) throw new Failure(`To repeat what failed, run: ${command} -- ${failed.join(" ")}`);
}
