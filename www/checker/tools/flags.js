// How clang is called. The precompiled header is accepted only with the flags that it was made with.

/** Newer standards drop `cin >> (row + 1)`. */
export const USUAL_STANDARD = "gnu++17";

export const COMPILE_FLAGS = [
  // At -O0 the standard library is too slow for a judge's limits.
  "-O1",
  "-isystem/include",
  "-DONLINE_JUDGE",
  "-D_WASI_EMULATED_PROCESS_CLOCKS",
  "-D_WASI_EMULATED_SIGNAL",
  "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE",
  "-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION",
  "-fsanitize=array-bounds",
  // An endless loop must time out, and not be optimised into a crash.
  "-fno-finite-loops",
  "-fno-strict-return",
  "-fno-caret-diagnostics",
  // GCC accepts all of these.
  "-Wno-register",
  "-Wno-narrowing",
  "-Wno-reserved-user-defined-literal",
  "-Wno-vla-cxx-extension",
  "-Wno-unknown-pragmas",
  "-Wno-deprecated-declarations",
  "-Wno-invalid-source-encoding",
  "-Wno-error=implicit-function-declaration",
  "-Wno-error=implicit-int",
  "-Wno-error=int-conversion",
  "-Wno-error=incompatible-pointer-types",
  "-Wno-error=return-mismatch",
];

export const STACK_BYTES = 256 << 20;
export const MEMORY_BYTES = 1 << 30;

export const LINK_FLAGS = [
  "-lwasi-emulated-process-clocks",
  "-lwasi-emulated-signal",
  "-lc-printscan-long-double",
  // With the stack first, an overflow traps instead of overwriting the data.
  `-Wl,--stack-first,-z,stack-size=${STACK_BYTES},--max-memory=${STACK_BYTES + MEMORY_BYTES}`,
  "-Wl,--strip-all,--export=__stack_pointer,--export-table,--growable-table,--wrap=sbrk",
];
