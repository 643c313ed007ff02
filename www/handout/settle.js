// Running a `Page` of its own, apart from the one on the stage.

/**
 * Carries out commands and finishes the work that they start. The browser gets a turn between slices.
 * @param {import("../pkg/applese_maze.js").Page} page
 * @param {AbortSignal} signal Makes this throw its reason.
 * @param {import("../pkg/applese_maze.js").Command[]} commands
 */
export async function settle(page, signal, ...commands) {
  signal.throwIfAborted();
  for (const command of commands) page.send(command);
  while (page.tick()) await pause(signal);
  return page.status();
}

/** @param {AbortSignal} signal */
export async function pause(signal) {
  await new Promise((resolve) => setTimeout(resolve));
  signal.throwIfAborted();
}

/**
 * For `catch`: being cancelled is no failure.
 * @param {unknown} error
 */
export function unlessAborted(error) {
  if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
}
