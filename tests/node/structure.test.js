import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

function filesIn(folder, pattern) {
  const names = readdirSync(new URL(`../../${folder}`, import.meta.url), { recursive: true });
  const files = names
    .map((name) => `${folder}/${name.replaceAll("\\", "/")}`)
    .filter((file) => pattern.test(file));
  assert.ok(files.length > 0, folder);
  return files;
}

/** `a::{b, c::{d}}` as `[a, b]` and `[a, c, d]`. */
function pathsIn(tree) {
  const [paths, prefixes] = [[], [[]]];
  for (const [, text, mark] of `${tree},`.matchAll(/([^{},]*)([{},])/g)) {
    const path = [...prefixes.at(-1), ...(text.replace(/ as \w+/, "").match(/\w+/g) ?? [])];
    if (mark === "{") prefixes.push(path);
    else if (text.trim()) paths.push(path.filter((name) => name !== "self"));
    if (mark === "}") prefixes.pop();
  }
  return paths;
}

/** For each Rust file of a crate, the files that define what it uses. */
function importsOf(root, files) {
  const moduleOf = (file) => file.slice(root.length + 1).replace(/\/?(mod|lib|main)\.rs$|\.rs$/, "");
  const fileOf = new Map(files.map((file) => [moduleOf(file), file]));
  const code = (file) =>
    read(file)
      .split("#[cfg(test)]")[0]
      .replace(/\/\/.*/g, "");
  const uses = (file, pattern) => [...code(file).matchAll(pattern)].flatMap((match) => pathsIn(match[1]));
  const resolve = (module, [name, ...rest]) => {
    if (name === "crate") return resolve("", rest);
    if (name === "super") return resolve(module.replace(/\/?[^/]*$/, ""), rest);
    const child = module ? `${module}/${name}` : name;
    if (fileOf.has(child)) return resolve(child, rest);
    const exported = uses(fileOf.get(module), /^pub(?:\(\w+\))? use ([^;]+);/gm).find(
      (path) => path.length > 1 && path.at(-1) === name,
    );
    return exported ? resolve(module, exported) : fileOf.get(module);
  };
  const imports = (file) => {
    const paths = [
      ...uses(file, /^\s*use ([^;]+);/gm),
      ...uses(file, /(?<!use |\$)\b((?:crate|super)(?:::\w+)+)/g),
    ];
    return paths.map((path) => resolve(moduleOf(file), path)).filter((other) => other !== file);
  };
  return new Map(files.map((file) => [file, new Set(imports(file))]));
}

const library = importsOf("src", filesIn("src", /^src\/(?!bin\/|puzzle\/build\.rs).*\.rs$/));
const binary = importsOf("src/bin/applese", filesIn("src/bin", /\.rs$/));

test("each module imports only from those above it in the architecture's table", () => {
  const table = read("docs/architecture.md").split("\n## Modules")[1].split("\n## ")[0];
  const order = [...table.matchAll(/^\| (`.+?`) \|/gm)].flatMap((row) => row[1].match(/\w+/g));
  const place = (file) => order.indexOf(file.match(/^src\/(\w+)/)[1]);
  for (const [file, imported] of library) {
    if (file === "src/lib.rs") continue;
    assert.notEqual(place(file), -1, `${file} is in no line of the table`);
    assert.deepEqual(
      [...imported].filter((other) => place(other) > place(file)),
      [],
      file,
    );
    if (!file.startsWith("src/web/"))
      assert.doesNotMatch(read(file), /\b(wasm_bindgen|js_sys|web_sys)\b/, file);
    if (file.startsWith("src/judge/")) assert.doesNotMatch(read(file), /\b(process|thread|Instant)::/, file);
  }
});

// Biome checks the same of the JavaScript.
test("no Rust files import each other in a circle", () => {
  assert.ok(library.get("src/search/run.rs").has("src/rules/tables.rs"));
  for (const imports of [library, binary]) {
    const cleared = new Set();
    const visit = (file, path) => {
      assert.ok(!path.includes(file), [...path.slice(path.indexOf(file)), file].join(" → "));
      if (cleared.has(file)) return;
      for (const other of imports.get(file)) visit(other, [...path, file]);
      cleared.add(file);
    };
    for (const file of imports.keys()) visit(file, []);
  }
});

test("water and fire are named only in that puzzle's folders and the released API", () => {
  const released = ["src/lib.rs", "src/api/search.rs", "src/api/state.rs", "src/mistakes/catalogue.rs"];
  const isOwn = (file) => file.replace(/^src\/bin\/applese/, "").includes("/applese/");
  const names = /(?<![a-z])(water|fire|pool|lava)s?(?![a-z])|水池|岩浆|[水火]属性/gi;
  const words = (file) =>
    read(file)
      .replace(/([a-z])([A-Z])/g, "$1 $2")
      .match(names);
  assert.ok(words("src/puzzle/applese/applese.toml").length > 20);
  const files = [
    ...filesIn("src", /\.(rs|toml)$/),
    ...filesIn("www", /^www\/(?!pkg\/|.*\/node_modules\/).*\.(js|css|html)$/),
  ];
  assert.deepEqual(
    files.filter((file) => !isOwn(file) && !released.includes(file) && words(file)),
    [],
  );
});
