// CodeMirror, with marks on lines. It lives in a shadow root, where it adopts its styles: the
// content security policy would refuse the `<style>` that it adds to a document.

import { defaultKeymap, history, historyKeymap, isolateHistory, redo, undo } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { java } from "@codemirror/lang-java";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { theme } from "./editor-theme.js";

/** @import { Extension } from "@codemirror/state" */
/** @import { SourceLanguage } from "./languages.js" */

/** @typedef {{ line: number, column?: number | undefined, severity: string, message: string }} Diagnostic */
/** @typedef {[line: number, kind: "faulty" | "taken" | "queued"]} Mark */

export const MOST_CODE = 100_000;
const GRAMMARS = { c: cpp, cpp, python, java };

/** Marks on lines, which last until the text changes. */
function markGroup() {
  /** @type {import("@codemirror/state").StateEffectType<import("@codemirror/view").DecorationSet>} */
  const replace = StateEffect.define();
  const field = StateField.define({
    create: () => Decoration.none,
    update: (marks, { effects, docChanged }) =>
      effects.find((effect) => effect.is(replace))?.value ?? (docChanged ? Decoration.none : marks),
    provide: (field) => EditorView.decorations.from(field),
  });
  return { replace, field };
}

export class Editor {
  #view;
  /** @type {Extension} */
  #extensions;
  #grammar = new Compartment();
  #words = new Compartment();
  #marks = { fault: markGroup(), step: markGroup() };
  /** @type {Map<string, EditorState>} */
  #shelved = new Map();
  #name = "";

  /**
   * @param {HTMLElement} host
   * @param {(isOtherCode: boolean) => void} changed Told whether most of the text went or came at once.
   * @param {() => void} refused A change would have passed `MOST_CODE`.
   */
  constructor(host, changed, refused) {
    this.#extensions = [
      lineNumbers(),
      lintGutter(),
      history(),
      highlightSpecialChars(),
      indentOnInput(),
      indentUnit.of("    "),
      bracketMatching(),
      theme,
      // Tab is left to move the focus, and Ctrl+Enter to check.
      keymap.of([...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), ...historyKeymap]),
      [this.#grammar, this.#words].map((part) => part.of([])),
      Object.values(this.#marks).map(({ field }) => field),
      // A file goes to the page, which knows its encoding.
      EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
      EditorState.transactionFilter.of((change) => {
        if (change.newDoc.length <= MOST_CODE) return change;
        refused();
        return [];
      }),
      EditorView.updateListener.of(({ docChanged, changes }) => {
        if (!docChanged) return;
        let kept = 0;
        changes.iterGaps((_, __, length) => {
          kept += length;
        });
        changed(2 * kept < Math.max(changes.length, changes.newLength));
      }),
    ];
    const root = host.attachShadow({ mode: "open" });
    this.#view = new EditorView({ root, parent: root });
    host.addEventListener("paste", (event) => event.stopPropagation());
    host.addEventListener("drop", (event) => event.dataTransfer?.files.length || event.stopPropagation());
    host.addEventListener("keydown", (event) => event.key === "Tab" || event.stopPropagation());
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  /**
   * Turns to another text, which has its own undo history.
   * @param {string} name
   * @param {string} text For a name that has not been open.
   */
  turnTo(name, text) {
    this.#shelved.set(this.#name, this.#view.state);
    this.#name = name;
    const state = this.#shelved.get(name) ?? EditorState.create({ doc: text, extensions: this.#extensions });
    this.#view.setState(state);
  }

  /** @param {string} insert Takes the place of all the text, as one undo. */
  replace(insert) {
    if (insert === this.text) return;
    const changes = { from: 0, to: this.#view.state.doc.length, insert };
    const annotations = isolateHistory.of("full");
    this.#view.dispatch({ changes, annotations, selection: { anchor: 0 }, scrollIntoView: true });
  }

  undo() {
    undo(this.#view);
  }

  redo() {
    redo(this.#view);
  }

  focus() {
    this.#view.focus();
  }

  /** @param {SourceLanguage} language */
  setLanguage(language) {
    this.#view.dispatch({ effects: this.#grammar.reconfigure(GRAMMARS[language]()) });
  }

  /**
   * @param {string} name For screen readers.
   * @param {string} whenEmpty
   */
  setWords(name, whenEmpty) {
    const attributes = EditorView.contentAttributes.of({ "aria-label": name, tabindex: "0" });
    this.#view.dispatch({ effects: this.#words.reconfigure([attributes, placeholder(whenEmpty)]) });
  }

  /** @param {number} line From 1. */
  #has(line) {
    return line >= 1 && line <= this.#view.state.doc.lines;
  }

  /**
   * Marks these lines in place of the group's last ones, and scrolls the editor alone to them,
   * or to the last if they don't all fit.
   * @param {"fault" | "step"} group
   * @param {Mark[]} marks
   */
  mark(group, marks) {
    const ranges = marks
      .filter(([line]) => this.#has(line))
      .map(([line, kind]) => Decoration.line({ class: kind }).range(this.#view.state.doc.line(line).from));
    this.#view.dispatch({ effects: this.#marks[group].replace.of(Decoration.set(ranges, true)) });
    const last = ranges.at(-1);
    if (!last) return;
    const scroller = this.#view.scrollDOM;
    const { scrollTop, clientHeight } = scroller;
    const blocks = ranges.map(({ from }) => this.#view.lineBlockAt(from));
    const all = {
      top: Math.min(...blocks.map((it) => it.top)),
      bottom: Math.max(...blocks.map((it) => it.bottom)),
    };
    const { top, bottom } = all.bottom - all.top < clientHeight ? all : this.#view.lineBlockAt(last.from);
    const margin = this.#view.defaultLineHeight;
    if (top - margin < scrollTop || bottom + margin > scrollTop + clientHeight)
      scroller.scrollTop = this.#view.documentPadding.top + (top + bottom - clientHeight) / 2;
  }

  /**
   * @param {number} number
   * @param {number} column From 1.
   */
  #place(number, column) {
    const { from, text } = this.#view.state.doc.line(number);
    return from + Math.min(text.length, Math.max(column - 1, text.search(/\S|$/)));
  }

  /** @param {Diagnostic[]} diagnostics */
  setDiagnostics(diagnostics) {
    const { state } = this.#view;
    const placed = diagnostics
      .filter(({ line }) => this.#has(line))
      .map(({ line, column = 1, severity, message }) => {
        const from = this.#place(line, column);
        const kind = severity === "error" || severity === "warning" ? severity : "info";
        return /** @type {const} */ ({ from, to: state.wordAt(from)?.to ?? from, severity: kind, message });
      });
    this.#view.dispatch(setDiagnostics(state, placed));
  }

  /** @param {number} line */
  goTo(line, column = 1) {
    if (!this.#has(line)) return;
    const anchor = this.#place(line, column);
    this.#view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
    this.focus();
  }
}
