// For running index.js from the checkout. In dist/api.js, the build puts the module's bytes here.

import { readFileSync } from "node:fs";

export const extrasSource = () => readFileSync(new URL("../www/pkg/extras_bg.wasm", import.meta.url));
