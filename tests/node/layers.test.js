import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const source = new URL("../../src/", import.meta.url);

test("each module imports only from those above it in the architecture's table", () => {
  const table = readFileSync(new URL("../docs/architecture.md", source), "utf8").split("\n## ")[0];
  const order = [...table.matchAll(/^\| (`.+?`) \|/gm)].flatMap((row) => row[1].match(/\w+/g));
  const files = readdirSync(source, { recursive: true }).filter((file) =>
    /^(?!bin|lib\.rs).*\.rs$/.test(file),
  );
  assert.ok(files.length > 0);
  for (const file of files) {
    const own = order.indexOf(file.match(/^\w+/)[0]);
    assert.notEqual(own, -1, `${file} is in no line of the table`);
    const code = readFileSync(new URL(file.replaceAll("\\", "/"), source), "utf8");
    const paths = code.match(/\bcrate::[^;(]+/g)?.join(" ") ?? "";
    const below = order.slice(own + 1).filter((module) => new RegExp(`\\b${module}::`).test(paths));
    assert.deepEqual(below, [], file);
    if (order[own] !== "web") assert.doesNotMatch(code, /\b(wasm_bindgen|js_sys|web_sys)\b/, file);
  }
});
