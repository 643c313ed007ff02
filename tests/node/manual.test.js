// The manual's links, names and examples. tutorial.test.js and package.test.js run its programs.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { AT_ONCE, ON_DEMAND } from "../../www/text/parts.js";
import { lacking, workspace } from "./programs.js";

const root = new URL("../../", import.meta.url);
const read = (page) => readFileSync(new URL(page, root), "utf8");
const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const prose = (page) => read(page).replace(/^```.*?^```/gms, "");

const PAGES = ["README.md", ...readdirSync(new URL("docs", root)).map((name) => `docs/${name}`)].filter(
  (page) => page.endsWith(".md"),
);
/** Each English page that has a Chinese one, with that. */
const PAIRS = PAGES.filter((page) => page.endsWith(".zh.md")).map((chinese) => [
  chinese.replace(".zh", "").replace("docs/README", "README"),
  chinese,
]);

const applese = (words, options) => spawnSync(process.env.APPLESE, words, { encoding: "utf8", ...options });
const links = (page) =>
  matches(prose(page), /\]\((?!https?:)([^)]+)\)/g).map((link) => new URL(link, new URL(page, root)));

/** As GitHub makes them. */
const anchors = (page) =>
  matches(prose(page), /^#+ (.*)/gm).map((heading) =>
    `#${heading.replace(/[^\p{L}\p{N} _-]/gu, "").replaceAll(" ", "-")}`.toLowerCase(),
  );

test("every link leads to a file, and to a heading that it has", () => {
  const isDead = (link) =>
    !existsSync(link) || (link.hash && !anchors(link).includes(decodeURIComponent(link.hash)));
  assert.ok(links("README.md").length > 10);
  assert.deepEqual(
    PAGES.flatMap((page) =>
      links(page)
        .filter(isDead)
        .map((link) => `${page}: ${link}`),
    ),
    [],
  );
});

test("a Chinese page has the sections, rows, code and commands of the English, and leads to Chinese pages", () => {
  const outline = (page) => ({
    parts: matches(prose(page), /^(#+|\||-) /gm).join(" "),
    // Longer code may have words in it, which are translated.
    code: new Set(matches(prose(page), /`([^`]+)`/g).filter((code) => /^[\w#+-]+$/.test(code))),
    commands: matches(read(page), /^(?:\$ )?((?:applese|npm|cargo) .*?)(?: +#.*)?$/gm),
  });
  const translated = PAIRS.map(([english]) => new URL(english, root).pathname);
  assert.ok(PAIRS.length >= 4);
  for (const [english, chinese] of PAIRS) {
    const [original, translation] = [english, chinese].map(outline);
    assert.equal(translation.parts, original.parts, chinese);
    assert.deepEqual(translation.commands, original.commands, chinese);
    assert.deepEqual(
      [...original.code].filter((code) => !translation.code.has(code)),
      [],
      chinese,
    );
    const paths = (page) => links(page).map((link) => link.pathname);
    assert.ok(paths(english).includes(new URL(chinese, root).pathname), english);
    assert.deepEqual(
      paths(chinese).filter((path) => translated.includes(path)),
      [new URL(english, root).pathname],
    );
  }
});

test("a name in bold is one that the page shows, in each language", () => {
  const parts = [...AT_ONCE, ...ON_DEMAND];
  const strings = (language) => Object.assign({}, ...parts.map((part) => part[language]));
  const [english, chinese] = [strings("english"), strings("chinese")];
  const name = (text) => text.replace(/[:：…?？].*/, "");
  for (const page of ["docs/using", "docs/checking"]) {
    const translated = matches(prose(`${page}.zh.md`), /\*\*(.+?)\*\*/g).map(name);
    // A bold sentence leads a paragraph, and names nothing.
    const bold = matches(prose(`${page}.md`), /\*\*(.+?)\*\*/g).filter((text) => !text.endsWith("."));
    for (const shown of bold.map(name)) {
      const keys = Object.keys(english).filter((key) => name(english[key]) === shown);
      assert.ok(
        keys.some((key) => translated.includes(name(chinese[key]))),
        `${page}: ${shown}`,
      );
    }
  }
});

test("each command prints what the manual shows", { skip: lacking("g++") }, (t) => {
  const { cwd } = workspace(t);
  for (const page of ["docs/command-line.md", "docs/checking.md", "docs/checking.zh.md"]) {
    const examples = matches(read(page), /^```console\n(.*?)^```/gms);
    assert.ok(examples.length > 0, page);
    for (const example of examples) {
      const [, typed = "", command, shown] = example.match(/^\$ (?:printf '(.*?)' \| )?applese (.*?)\n(.*)/s);
      const words = command
        .split(" ")
        .map((word) => (word.startsWith("www/") ? fileURLToPath(new URL(word, root)) : word));
      // A busy machine must not change the verdict.
      if (words[0] === "check") words.push("--time-limit", "60");
      const language = page.endsWith(".zh.md") ? "zh" : "en";
      const { stdout } = applese([...words, "--lang", language], {
        cwd,
        input: typed.replaceAll("\\n", "\n"),
      });
      // An ellipsis stands for what is left out.
      const pieces = shown.split("…").map((piece) => piece.replace(/[^\w\s]/g, "\\$&"));
      assert.match(stdout, new RegExp(`^${pieces.join(".*")}$`, "s"));
    }
  }
});

test("every command and option is in the manual", () => {
  const manual = read("docs/command-line.md");
  const help = (...command) => applese([...command, "--help", "--lang", "en"]).stdout;
  const commands = matches(help().match(/^Commands:\n.*?\n\n/ms)[0], /^ {2}(?!help)(\w+)/gm);
  const options = commands.flatMap((command) => matches(help(command), /^ +(?:-\w, )?(--[\w-]+)/gm));
  assert.ok(options.includes("--shrink-time"));
  assert.deepEqual(
    [...commands, ...options].filter((name) => !manual.includes(`\`${name}`)),
    [],
  );
});

test("the table has every mistake, with a maze on which it gives what is said", () => {
  const row = /^\| `([\w-]+)` \|.*\| `([\w-]+)`: `(.+)` \| (\S+) \| (\S+) \|$/gm;
  const rows = [...read("docs/algorithms.md").matchAll(row)];
  for (const [, id, puzzle, maze, right, wrong] of rows) {
    const input = maze.replace(/[/ ]/g, "\n");
    const time = (algorithm) =>
      JSON.parse(applese(["solve", "--json", "--puzzle", puzzle, "--algorithm", algorithm], { input }).stdout)
        .time;
    assert.deepEqual([time("dijkstra"), time(id)], [Number(right), Number(wrong)], id);
  }
  const algorithms = matches(read("docs/algorithms.md").split("\n## ")[1], /^\| `(\w+)`/gm);
  const all = JSON.parse(applese(["puzzles", "--json"]).stdout).flatMap((puzzle) => puzzle.algorithms);
  assert.deepEqual([...algorithms, ...rows.map(([, id]) => id)].sort(), [...new Set(all)].sort());
});
