// Mazes, puzzles and programs coming in from outside: a paste anywhere, a dropped file and the file input.

import { closeDialogs, openDialog } from "./dialogs/frame.js";
import { loadLibrary } from "./dialogs/open.js";
import { byId, onClick } from "./dom.js";
import { t } from "./i18n.js";
import { nameFromFile } from "./keeping/names.js";
import { keepInTab } from "./keeping/tab.js";
import { tell, tellUnloaded } from "./messages.js";
import { refusesPuzzle } from "./puzzle-file.js";
import { pasteIfRegion } from "./region.js";
import { latest } from "./session.js";
import {
  loadLargeFile,
  loadPuzzleText,
  loadText,
  MOST_AT_ONCE,
  MOST_CHARACTERS,
  refuses,
} from "./text-box.js";

const SOURCE_FILE = /\.(c|cc|cpp|cxx|py|java)$/i;
/** A line that only a program has. A maze written as an array has none. */
const SOURCE_LINE =
  /^[ \t]*(#include *[<"]|(from \w+ )?import [\w.*]+ *([,;#]|as |$)|def \w+\(|(public )?class \w+ *[{:]|int main\(|[\w, ]{1,40}=.{0,40}\binput\(\))/m;

/** @param {string} text A long one is taken for a page that has a program on it. */
const isProgram = (text) => text.length <= MOST_AT_ONCE && SOURCE_LINE.test(text);

/**
 * @param {string} [text] A program to put in its editor.
 * @param {string} [fileName]
 */
function openChecker(text, fileName) {
  import("./checker/workspace.js").then((it) => it.openWorkspace(text, fileName), tellUnloaded);
}

/** @param {File} file */
async function isLibrary(file) {
  const start = file.slice(0, 100).text();
  return /"format":\s*"applese-maze-library"/.test(await start.catch(() => ""));
}

/** @param {File} file */
async function loadFile(file) {
  closeDialogs();
  if (await isLibrary(file)) {
    openDialog("open");
    return (await loadLibrary())?.importFile(file);
  }
  const isPuzzle = /\.toml$/i.test(file.name);
  if ((isPuzzle ? refusesPuzzle : refuses)(file.size)) return;
  if (file.size > MOST_AT_ONCE) return noteEncoding(file, await loadLargeFile(file, nameFromFile(file.name)));
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return tell("problem", () => t("open.unreadable", { name: file.name }));
  const decoder = await import("./decode.js").catch(() => undefined);
  if (!decoder) return tell("problem", () => t("open.offline"));
  const decoded = decoder.decode(new Uint8Array(bytes), latest().settings.language === "zh");
  if (!decoded) return tell("problem", () => t("open.undecodable", { name: file.name }));
  const { text, encoding } = decoded;
  if (isPuzzle) return loadPuzzleText(text);
  if (SOURCE_FILE.test(file.name) || isProgram(text)) return openChecker(text, file.name);
  loadText(text, nameFromFile(file.name));
  noteEncoding(file, encoding);
}

/**
 * @param {File} file
 * @param {string | void} encoding
 */
function noteEncoding(file, encoding) {
  if (!encoding || encoding === "UTF-8" || file.type.startsWith("image/")) return;
  // Told beside an error too, which a wrong guess may explain.
  tell("note", () => t("open.encoding", { encoding }));
}

export function setUpIntake() {
  const box = byId("maze-text");
  const input = byId("open-file", HTMLInputElement);
  onClick("show-checker", () => openChecker());
  keepInTab(
    "checker",
    () => document.body.matches(".checking") || undefined,
    () => openChecker(),
  );
  input.addEventListener("change", () => {
    if (input.files?.[0]) loadFile(input.files[0]);
    // Or choosing the same file again would do nothing.
    input.value = "";
  });
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const inField =
      event.target instanceof Element && event.target.matches("textarea, input:not([type=range])");
    if (inField && !(event.target === box && (text.length > MOST_CHARACTERS || isProgram(text)))) return;
    event.preventDefault();
    if (inField || document.querySelector("dialog[open]") || !pasteIfRegion(text)) take(event.clipboardData);
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const data = event.dataTransfer;
    if (
      event.target === box &&
      !data?.files.length &&
      (data?.getData("text/plain").length ?? 0) <= MOST_CHARACTERS
    )
      return;
    event.preventDefault();
    take(data, true);
  });
}

/**
 * @param {DataTransfer | null} data
 * @param {boolean} fileFirst A spreadsheet's clipboard has a picture of the cells beside their text.
 */
function take(data, fileFirst = false) {
  const [text, file] = [data?.getData("text/plain"), data?.files[0]];
  closeDialogs();
  if (file && (fileFirst || !text)) loadFile(file);
  else if (text) (isProgram(text) ? openChecker : loadText)(text);
}
