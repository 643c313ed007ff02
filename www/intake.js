// Mazes coming in: the text box, a paste anywhere, a dropped file and the file input.

import { closeDialogs } from "./dialogs/frame.js";
import { byId, onClick } from "./dom.js";
import { t } from "./i18n.js";
import { forgetMessage, tell } from "./messages.js";
import { configure, page, send, status, watch } from "./session.js";

/** Laying out more text than this would make every stroke wait. */
const MOST_CELLS_AS_TEXT = 300 * 300;
/** Up to here, the text follows a stroke as it is drawn. */
const MOST_CELLS_LIVE = 100 * 100;

/**
 * @param {string} text
 * @param {import("./pkg/applese_maze.js").Source} source
 */
function load(text, source = "pasted") {
  forgetMessage();
  if (!refuses(text.length)) send({ load: [source, text] });
}

/** @param {number} bytes */
function refuses(bytes) {
  const say = () => page.refusalOfSize(bytes) ?? "";
  const refused = say() !== "";
  if (refused) tell("problem", say);
  return refused;
}

/** @param {File} file */
async function loadFile(file) {
  closeDialogs();
  if (refuses(file.size)) return;
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return tell("problem", () => t("open.unreadable", { name: file.name }));
  const decoder = await import("./decode.js").catch(() => undefined);
  if (!decoder) return tell("problem", () => t("open.offline"));
  const decoded = decoder.decode(new Uint8Array(bytes), status.settings.language === "zh");
  if (!decoded) return tell("problem", () => t("open.undecodable", { name: file.name }));
  const { text, encoding } = decoded;
  load(text);
  if (encoding === "UTF-8" || file.type.startsWith("image/")) return;
  // Told beside an error too, which a wrong guess may explain.
  tell("note", () => t("open.encoding", { encoding }));
}

function showText() {
  closeDialogs();
  if (status.walk) configure({ mode: "watch" });
  byId("text-box", HTMLDetailsElement).open = true;
  byId("maze-text").focus();
  byId("maze-text", HTMLTextAreaElement).select();
}

export function setUpIntake() {
  const box = byId("maze-text", HTMLTextAreaElement);
  const input = byId("open-file", HTMLInputElement);
  const fits = () => status.rows * status.columns <= MOST_CELLS_AS_TEXT;
  const write = () => {
    box.value = fits() ? page.text() : "";
  };
  let typing = false;
  // Typing over all the text begins another maze, which must not be saved over this one.
  let begunAnew = false;
  box.addEventListener("beforeinput", () => {
    begunAnew ||= box.selectionEnd - box.selectionStart >= box.value.trim().length;
  });
  box.addEventListener("input", (event) => {
    const edited =
      event instanceof InputEvent && (event.data?.length ?? 0) <= 2 && !/Paste|Drop/.test(event.inputType);
    typing = true;
    load(box.value, edited && !begunAnew ? "typed" : "pasted");
    typing = false;
    begunAnew &&= status.problem !== undefined;
    // The box holds mazes, so a link gives way to the maze that it opened.
    if (!status.problem && /#v=\d/.test(box.value)) write();
  });
  let written = -1;
  watch(
    // Opening the same maze again changes nothing, but ends any bad text in the box.
    ({ revision, reopenings, inStroke, rows, columns }) =>
      inStroke && rows * columns > MOST_CELLS_LIVE ? written : revision + reopenings,
    (changes) => {
      box.placeholder = t(fits() ? "text.placeholder" : "text.tooLarge");
      if (changes !== written && !typing) write();
      written = changes;
    },
  );

  onClick("edit-text", showText);
  input.addEventListener("change", () => {
    if (input.files?.[0]) loadFile(input.files[0]);
    // Or choosing the same file again would do nothing.
    input.value = "";
  });
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const inField =
      event.target instanceof Element && event.target.matches("textarea, input:not([type=range])");
    if (inField && !(event.target === box && text.length > 2 * MOST_CELLS_AS_TEXT)) return;
    event.preventDefault();
    take(event.clipboardData);
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (event.target === box && !event.dataTransfer?.files.length) return;
    event.preventDefault();
    take(event.dataTransfer, true);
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
  else if (text) load(text);
}
