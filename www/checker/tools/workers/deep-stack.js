// Deep recursion. A worker's stack holds a few thousand calls, and a judge's millions. But each call through
// `WebAssembly.promising` gets a stack of its own. So a program that overflows is rewritten to count its
// depth, and to hop to a new stack whenever one is full.

import {
  extended,
  list,
  moduleOf,
  name,
  number,
  Reader,
  readSections,
  SECTION,
  sized,
} from "./wasm-binary.js";

const CALLS_PER_STACK = 1000;

const [I32, FUNCTION_TYPE, FUNCTION, GLOBAL, MUTABLE] = [0x7f, 0x60, 0, 3, 1];
const OP = {
  if: 0x04,
  end: 0x0b,
  return: 0x0f,
  call: 0x10,
  callIndirect: 0x11,
  localGet: 0x20,
  globalGet: 0x23,
  globalSet: 0x24,
  const: 0x41,
  isZero: 0x45,
  add: 0x6a,
  subtract: 0x6b,
};
const NO_RESULT = 0x40;

/** @typedef {{ program: WebAssembly.Module, hops: WebAssembly.Module }} Deepened */

export class TooDeep extends Error {}

/**
 * Each function moves to the end of the module, and a guard takes its index, so no call needs changing.
 * A hop is an import, which would shift the indices. So it is reached through the table, from a second module.
 * @param {Uint8Array} bytes As wasm-ld writes them: only functions are imported, and the table is exported.
 * @returns {Deepened}
 */
export function deepen(bytes) {
  const sections = readSections(bytes);
  const read = (/** @type {number} */ id) => new Reader(sections.get(id) ?? Uint8Array.of(0));
  const types = read(SECTION.type).list((it) => ({
    form: it.number(),
    params: it.sized(),
    results: it.sized(),
  }));
  const functions = read(SECTION.function).list((it) => it.number());
  const bodies = read(SECTION.code).list((it) => sized(it.sized()));
  const firstMoved = read(SECTION.import).number() + functions.length;
  const [[, , firstHop]] = read(SECTION.table).list((it) => [it.number(), it.number(), it.number()]);
  const room = number(read(SECTION.global).number());

  const changeRoom = (/** @type {number} */ op) => [
    OP.globalGet,
    ...room,
    OP.const,
    1,
    op,
    OP.globalSet,
    ...room,
  ];
  const guards = functions.map((type, index) => {
    const params = [...types[type].params.keys()].flatMap((param) => [OP.localGet, ...number(param)]);
    const hop = [OP.const, ...number(firstHop + type), OP.callIndirect, ...number(types.length + type), 0];
    const noLocals = 0;
    return sized([
      noLocals,
      ...[OP.globalGet, ...room, OP.isZero, OP.if, NO_RESULT],
      ...[...params, OP.const, ...number(index), ...hop, OP.return, OP.end],
      ...changeRoom(OP.subtract),
      ...[...params, OP.call, ...number(firstMoved + index)],
      ...changeRoom(OP.add),
      OP.end,
    ]);
  });
  // A hop takes the function's arguments, and then its index.
  const hopTypes = types.map(({ params, results }) => [
    FUNCTION_TYPE,
    ...sized([...params, I32]),
    ...sized(results),
  ]);
  const exported = functions.map((_, index) => [
    ...name(`${index}`),
    FUNCTION,
    ...number(firstMoved + index),
  ]);
  const changed = {
    [SECTION.type]: extended(read(SECTION.type), hopTypes),
    [SECTION.function]: extended(read(SECTION.function), functions.map(number)),
    [SECTION.global]: extended(read(SECTION.global), [
      [I32, MUTABLE, OP.const, ...number(CALLS_PER_STACK), OP.end],
    ]),
    [SECTION.export]: extended(read(SECTION.export), [...exported, [...name("room"), GLOBAL, ...room]]),
    [SECTION.code]: list([...guards, ...bodies]),
  };
  return {
    program: moduleOf([...sections].map(([id, contents]) => [id, changed[id] ?? contents])),
    hops: moduleOf([
      [SECTION.type, list(hopTypes)],
      [
        SECTION.import,
        list(types.map((_, type) => [...name("stack"), ...name("hop"), FUNCTION, ...number(type)])),
      ],
      [SECTION.export, list(types.map((_, type) => [...name(`${type}`), FUNCTION, ...number(type)]))],
    ]),
  };
}

/**
 * Runs a deepened program. Rejects with `TooDeep` past `mostDepth` calls.
 * @param {Deepened} deepened
 * @param {{ exports: any }} instance
 * @param {number} mostDepth
 */
export function startDeep({ hops }, { exports }, mostDepth) {
  const { promising, Suspending } = /** @type {any} */ (WebAssembly);
  /** @type {Function[]} */
  const entries = [];
  let depth = 0;
  const hop = new Suspending(async (/** @type {number[]} */ ...args) => {
    depth += CALLS_PER_STACK;
    if (depth > mostDepth) throw new TooDeep();
    // Lets the full stack be suspended first, so that the stacks don't nest.
    await undefined;
    const index = Number(args.pop());
    entries[index] ??= promising(exports[index]);
    exports.room.value = CALLS_PER_STACK;
    const result = await entries[index](...args);
    exports.room.value = 0;
    depth -= CALLS_PER_STACK;
    return result;
  });
  const table = exports.__indirect_function_table;
  for (const typed of Object.values(new WebAssembly.Instance(hops, { stack: { hop } }).exports))
    table.grow(1, typed);
  return promising(exports._start)();
}
