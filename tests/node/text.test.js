import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { strings } from "../../www/text/english.js";
import { AT_ONCE, ON_DEMAND } from "../../www/text/parts.js";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

test("every string is in both languages, with the same values in it", () => {
  const values = (text) => [...text.matchAll(/\{(\w+)/g)].map((match) => match[1]).sort();
  const merged = (language) => Object.assign({}, ...[...AT_ONCE, ...ON_DEMAND].map((part) => part[language]));
  const [english, chinese] = [merged("english"), merged("chinese")];
  assert.deepEqual(Object.keys(chinese), Object.keys(english));
  for (const [key, text] of Object.entries(english)) {
    assert.deepEqual(values(chinese[key]), values(text), key);
    if (/\w/.test(text.replace(/\{\w+\}/g, ""))) assert.match(chinese[key], /\p{Script=Han}/u, key);
  }
});

test("the markup names only strings that exist", () => {
  const markup = read("www/index.html").matchAll(/(?:data-(?:t|label|name|title)|<dialog id)="([^"]+)"/g);
  const keys = [...markup].map((match) => match[1]);
  assert.ok(keys.includes("undo"));
  assert.deepEqual(
    keys.filter((key) => !(key in strings)),
    [],
  );
});
