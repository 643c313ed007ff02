// Clang's and the linker's messages, at their places in the learner's file.

const MESSAGE = /^(?:(.+?):(\d+):(\d+)|wasm-ld): (?:fatal )?(error|warning|note): (.*)/;
const INCLUDED = /^In file included from (.+?):(\d+):/;

/**
 * Clang counts bytes, and an editor UTF-16 units.
 * @param {string} line
 * @param {number} column
 */
function editorColumn(line, column) {
  return new TextDecoder().decode(new TextEncoder().encode(line).subarray(0, column - 1)).length + 1;
}

/**
 * @param {string} log
 * @param {string} name The learner's file.
 * @param {string} text
 */
export function readDiagnostics(log, name, text) {
  const lines = text.split("\n");
  /** @type {import("./index.js").Diagnostic[]} */
  const diagnostics = [];
  let includedAt = 0;
  for (const entry of log.split("\n")) {
    const included = entry.match(INCLUDED);
    if (included?.[1] === name) includedAt = Number(included[2]);
    const [, file, row, byte, severity, message] = entry.match(MESSAGE) ?? [];
    if (!severity) continue;
    const isOwn = file === name && Number(row) <= lines.length;
    const place = isOwn
      ? { line: Number(row), column: editorColumn(lines[Number(row) - 1], Number(byte)) }
      : { line: includedAt, column: includedAt && 1 };
    const last = diagnostics.at(-1);
    if (severity === "error") diagnostics.push({ ...place, severity, message });
    else if (severity === "warning" && isOwn) diagnostics.push({ ...place, severity, message });
    // An error inside a template is the learner's at the line that asked for it.
    else if (isOwn && last && last.column <= 1 && /requested here|required here/.test(message)) {
      Object.assign(last, place);
    }
    includedAt = 0;
  }
  return diagnostics;
}
