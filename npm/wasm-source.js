// For running index.js from the checkout. In dist/api.js, the build puts the module's bytes here.

import { readFileSync } from "node:fs";

export const wasmSource = readFileSync(new URL("../www/pkg/applese_maze_bg.wasm", import.meta.url));
