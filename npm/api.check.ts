// Compiles only while index.js exports what api.d.ts declares, and nothing else.

import type * as declared from "./api.js";
import type * as actual from "./index.js";

type Fits<Actual extends Declared, Declared> = Actual;
// The constructor is declared private, so the class is compared by its instances.
type Values<Module> = Omit<Module, "ParseError">;

export type Checks = [
  Fits<keyof typeof actual, keyof typeof declared>,
  Fits<Values<typeof actual>, Values<typeof declared>>,
  Fits<actual.ParseError, declared.ParseError>,
  Fits<keyof actual.ParseError, keyof declared.ParseError>,
];
