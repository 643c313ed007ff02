// The checker's place beside the stage, with a page for each way to check a program.

import { byId, make } from "../dom.js";
import { keepInTab } from "../keeping/tab.js";
import { present } from "../presenting.js";
import { configure, latest, send } from "../session.js";
import "../styles/late/checker.css";
import "../styles/late/checker-layout.css";
import { editor, loadCode } from "./code.js";
import { codePage } from "./code-page.js";
import { guidedPage } from "./guided.js";
import { iconButton, named, row, textButton } from "./parts.js";
import { backButton } from "./stage.js";
import { tracePage } from "./trace-page.js";
import { keepAuthor, linesAtWork } from "./watching.js";

/** @typedef {"code" | "guided" | "trace"} PageName */

const pages = { code: codePage(turnTo), guided: guidedPage(), trace: tracePage() };
const tabs = /** @type {PageName[]} */ (Object.keys(pages)).map((name) =>
  textButton(`checker.tab.${name}`, () => turnTo(name), { value: name }),
);
const heading = make(
  "div",
  { className: "heading" },
  Object.assign(row(...tabs), { id: "checker-tabs" }),
  backButton(),
  Object.assign(iconButton("close", "checker.close", close), { id: "close-checker" }),
);
const workspace = named(make("section", { id: "checker" }, heading, ...Object.values(pages)), "checker");
byId("main").prepend(workspace, linesAtWork);
turnTo("code");
keepInTab(
  "checkerPage",
  () => tabInView()?.value,
  (name) => tabs.find((tab) => tab.value === name)?.click(),
);
keepAuthor();

function tabInView() {
  return tabs.find((tab) => tab.matches("[aria-pressed=true]"));
}

/** @param {PageName} name */
function turnTo(name) {
  const hadFocus = Object.values(pages).some((page) => page.contains(document.activeElement));
  for (const [each, page] of Object.entries(pages)) page.hidden = each !== name;
  for (const tab of tabs) tab.setAttribute("aria-pressed", String(tab.value === name));
  if (hadFocus) tabs.find((tab) => tab.value === name)?.focus();
  // For the page that has come into view.
  send();
}

function close() {
  document.body.classList.remove("checking");
  byId("show-checker").focus();
}

/**
 * @param {string} [source] Goes into the editor, and is not run.
 * @param {string} [fileName]
 */
export function openWorkspace(source, fileName) {
  present(false);
  if (latest().walk) configure({ mode: "watch" });
  document.body.classList.add("checking");
  if (source !== undefined) {
    turnTo("code");
    loadCode(source, { fileName });
  }
  send();
  scrollTo(0, 0);
  // On a phone the keyboard would cover the buttons.
  if (!pages.code.hidden && matchMedia("(pointer: fine)").matches) editor.focus();
  else tabInView()?.focus();
}
