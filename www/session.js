// The one way to the Rust side: commands go in, and watchers hear when their part of the status changes.

import { loadLanguage, speak } from "./i18n.js";
import init, { Page } from "./pkg/applese_maze.js";
import { puzzle, setPuzzle } from "./puzzle.js";
import { wasmSource } from "./wasm-source.js";

/** @import { Command, Language, Properties, Settings, Status } from "./pkg/applese_maze.js" */

/** Milliseconds between showings of words that change in every frame. */
const READING_TIME = 400;

/** @type {Page} */
let page;
/** @type {Status} */
let status;

/** @type {((inFrame: boolean) => void)[]} */
const watchers = [];
/** @type {(() => void)[]} */
const painters = [];
/** @type {(error: unknown) => void} */
let onCrash;
let described = "";
let crashed = false;
let frameRequested = false;
let busy = false;

/**
 * @param {(error: unknown) => void} crash Called once, if the Rust side panics.
 * @param {Language} language
 */
export async function startSession(crash, language) {
  await Promise.all([init({ module_or_path: wasmSource() }), loadLanguage(language)]);
  page = new Page();
  page.send({ settings: { ...page.status().settings, language } });
  status = page.status();
  describe();
  onCrash = crash;
  addEventListener("error", ({ error }) => notice(error));
  addEventListener("unhandledrejection", ({ reason }) => notice(reason));
}

/** The status after the last command or frame. Each is a new object, which never changes. */
export function latest() {
  return /** @type {Readonly<Status>} */ (status);
}

/** The number of a maze's first row and column. */
export const firstNumber = () => (status.settings.countFromZero ? 0 : 1);

/**
 * For what is too large or too seldom needed to be in the status.
 * @returns {Omit<Page, "send" | "tick" | "status" | "restore" | "free">}
 */
export function engine() {
  return page;
}

/**
 * Opens a save, and says whether it was sound.
 * @param {Uint8Array} packed
 * @param {Properties} properties
 */
export function restore(packed, properties, name = "") {
  guarded(() => page.restore(packed, properties, name));
  send();
  return status.problem === undefined;
}

/**
 * @param {unknown} error
 * @returns {boolean} Whether it is a panic.
 */
function notice(error) {
  if (!(error instanceof WebAssembly.RuntimeError)) return false;
  if (!crashed) onCrash(error);
  crashed = true;
  return true;
}

/**
 * Runs code that calls into Rust. After a panic every call would throw, so none is made.
 * @param {() => void} action
 */
export function guarded(action) {
  if (crashed) return;
  try {
    action();
  } catch (error) {
    if (!notice(error)) throw error;
  }
}

/** What every word and colour on the page depends on. */
const subject = () =>
  JSON.stringify([status.puzzle, status.values, status.settings.language, status.settings.dark]);

function describe() {
  described = subject();
  setPuzzle(page.descriptor(), (layer) => page.layerInfo(layer));
  speak(status.settings.language, puzzle());
}

function update(inFrame = false) {
  busy = page.tick();
  if (busy) requestFrame();
  status = page.status();
  if (subject() !== described) describe();
  for (const watcher of watchers) watcher(inFrame);
}

function requestFrame() {
  if (frameRequested) return;
  frameRequested = true;
  requestAnimationFrame(() => {
    frameRequested = false;
    guarded(() => {
      update(true);
      for (const painter of painters) painter();
    });
  });
}

/**
 * Carries out commands, and brings the page up to date before returning.
 * @param {Command[]} commands
 */
export function send(...commands) {
  sendSoon(...commands);
  guarded(update);
}

/**
 * Carries out commands that come many times a frame. The page catches up in the next one.
 * @param {Command[]} commands
 */
export function sendSoon(...commands) {
  guarded(() => {
    for (const command of commands) page.send(command);
    requestFrame();
  });
}

/** @type {(changes: Partial<Settings>) => void} */
let chosen = () => {};

/**
 * Changes settings by the user's own choice, unlike a link or a lesson.
 * @param {Partial<Settings>} changes
 */
export function configure(changes) {
  send({ settings: { ...status.settings, ...changes } });
  chosen(changes);
}

/** @param {typeof chosen} listener */
export function onConfigure(listener) {
  chosen = listener;
}

/**
 * Calls `render` now, and again whenever what `pick` returns, the puzzle or the way of saying it changes.
 * @template Picked
 * @param {(status: Status) => Picked} pick
 * @param {(picked: Picked) => void} render
 * @param {{ calm?: boolean }} [options] A calm view skips changes that come too fast to be read.
 */
export function watch(pick, render, { calm = false } = {}) {
  let [shown, seen, shownAt] = ["", "", 0];
  let wasChanging = false;
  const watcher = (inFrame = false) => {
    const picked = pick(status);
    const latest = JSON.stringify([picked, described, status.settings.countFromZero]);
    const racing = calm && inFrame && wasChanging && latest !== seen;
    [wasChanging, seen] = [latest !== seen, latest];
    if (latest === shown) return;
    if (racing && performance.now() < shownAt + READING_TIME) return requestFrame();
    [shown, shownAt] = [latest, performance.now()];
    render(picked);
  };
  watchers.push(watcher);
  watcher();
}

/**
 * Calls `paint` in each frame. There are frames only while something changes.
 * @param {() => void} paint
 */
export function onFrame(paint) {
  painters.push(paint);
}

/** Whether anything is still being worked out or animated. */
export function isBusy() {
  return busy && !crashed;
}
