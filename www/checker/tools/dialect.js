// Where contest code, written for GCC, and this clang differ.

/** @typedef {import("./index.js").Diagnostic} Diagnostic */

const FOREIGN_HEADER =
  /^'(windows\.h|conio\.h|io\.h|process\.h|direct\.h|tchar\.h|\w*intrin\.h|(ext|tr1|bits|sys)\/.*)' file not found|only meant to be used on x86/i;
const GCC_ONLY =
  /variable-sized object may not be initialized|'(__gnu_\w+|_Find_first|_Find_next|__float128)'/;
const NAME_CLASH = /^reference to '\w+' is ambiguous|^redefinition of '\w+' as different kind/;
const CPP20 =
  /'(contains|ranges|views|ssize|span|popcount|bit_width|starts_with|ends_with|erase_if|midpoint|concept|consteval|numbers)'|'auto' not allowed in function prototype|'<=>'/;

/**
 * Respells what only GCC or Windows takes. Every line stays where it is.
 * @param {string} text
 */
export function respell(text) {
  return (
    text
      // `%jd` means the same, and the quotes keep the columns.
      .replace(/(%\d*)I64(?=[diuxX])/g, '$1""j')
      .replace(/^main(?=\s*\([^()]*\)\s*\{)/m, "signed main")
  );
}

/**
 * GCC lets `int seen[n][m] = {0};` clear an array whose size is a variable.
 * @param {string} text
 * @param {Diagnostic[]} diagnostics
 */
export function clearArraysByHand(text, diagnostics) {
  const lines = text.split("\n");
  const cleared = /(\w+)((?:\s*\[[^\]]*\])+)\s*=?\s*\{+\s*(?:0|false)?\s*\}+(?=([^;]*);)/;
  for (const { line, message } of diagnostics) {
    const [found, name, sizes, rest] =
      (message.startsWith("variable-sized") && lines[line - 1]?.match(cleared)) || [];
    if (!found) continue;
    const clearing = `${name}${sizes}${rest}; __builtin_memset(${name}, 0, sizeof ${name})`;
    lines[line - 1] = lines[line - 1].replace(found + rest, () => clearing);
  }
  return lines.join("\n");
}

/**
 * The standard to try next, without the precompiled header. That brings in every name of the library,
 * so it breaks a program that calls its own array `map`, or `data`, which is new in C++17.
 * @param {Diagnostic[]} diagnostics
 */
export function otherStandard(diagnostics) {
  if (diagnostics.some(({ message }) => CPP20.test(message))) return "gnu++20";
  return diagnostics.some(({ message }) => NAME_CLASH.test(message)) ? "gnu++14" : undefined;
}

/**
 * @param {Diagnostic[]} diagnostics
 * @returns {import("./index.js").Limitation | undefined}
 */
export function limitationOf(diagnostics) {
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  const has = (/** @type {RegExp} */ pattern) => errors.some(({ message }) => pattern.test(message));
  if (has(FOREIGN_HEADER)) return "system-header";
  if (has(/maximum memory too small|array is too large/)) return "memory";
  return has(GCC_ONLY) ? "gcc-only" : undefined;
}

/** @param {string} text */
function codeOf(text) {
  return text.replace(/\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g, " ");
}

export const hasCatch = (/** @type {string} */ text) => /\bcatch\s*\(/.test(codeOf(text));

/**
 * @param {string} text
 * @returns {"long-32"[]}
 */
export function caveatsOf(text) {
  const code = codeOf(text).replace(/\blong\s+(long|double)\b/g, "");
  return /\b(long|U?LONG_MAX|LONG_MIN)\b/.test(code) ? ["long-32"] : [];
}
