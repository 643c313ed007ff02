// How the editor looks. The colours are variables of the page, so they follow its theme.

import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const layout = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  "&.cm-focused .cm-gutters": { boxShadow: "inset 2px 0 var(--target)" },
  ".cm-scroller": { fontFamily: "var(--mono)", fontVariantLigatures: "none", scrollbarWidth: "thin" },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-content:has(.cm-placeholder)": { flexShrink: "1" },
  ".cm-placeholder": { color: "var(--muted)", whiteSpace: "normal" },
  ".cm-gutters": { border: "0", background: "var(--raised)", color: "var(--muted)" },
  ".cm-tooltip": { border: "1px solid var(--edge)", background: "var(--surface)", maxWidth: "30rem" },
  // Each mark has a bar of its own pattern, so that none rests on colour alone.
  ".cm-line": { borderLeft: "4px solid transparent" },
  ".cm-line.taken": { borderLeft: "4px solid var(--ink)", background: "var(--step-line)" },
  ".cm-line.queued": { borderLeft: "4px dotted var(--ink)", background: "var(--step-line)" },
  ".cm-line.faulty": { borderLeft: "4px double var(--bad)", background: "var(--bad-tint)" },
  ".cm-line.faulty:is(.taken, .queued)": { boxShadow: "inset 0 0 0 1px var(--bad)" },
});

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.processingInstruction], color: "var(--code-keyword)" },
  { tag: tags.typeName, color: "var(--code-type)" },
  { tag: [tags.string, tags.character], color: "var(--good)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--code-number)" },
  { tag: tags.comment, color: "var(--muted)" },
]);

export const theme = [layout, syntaxHighlighting(colours)];
