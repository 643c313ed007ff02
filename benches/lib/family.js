// The whole command line beside each judge's C++ solution, at that judge's largest size.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { closeSync, openSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { run, say } from "../../scripts/lib/commands.js";
import { exeSuffix, root, www } from "../../scripts/lib/paths.js";
import { peakMemory } from "./measuring.js";
import { faster, megabytes, percentile, race, within, worst } from "./report.js";

const peers = join(root, "benches", "peers");
/** Each judge that takes several cases gets this many. */
const CASES = 20;

let seed = 1;
function below(bound) {
  seed = (seed * 48271) % 2147483647;
  return seed % bound;
}

/**
 * Rows scattered from `mix`, with each of `once` somewhere, and the ends in open patches at opposite
 * corners. `mix` begins with the ground.
 */
function scattered(side, mix, ends = "", once = "") {
  const cell = (row, column) =>
    Math.min(row + column, 2 * side - 2 - row - column) < 4 ? mix[0] : mix[below(mix.length)];
  const rows = Array.from({ length: side }, (_, r) => Array.from({ length: side }, (_, c) => cell(r, c)));
  const places = new Set();
  while (places.size < once.length) places.add((2 + below(side - 4)) * side + below(side));
  for (const [index, place] of [...places].entries())
    rows[Math.floor(place / side)][place % side] = once[index];
  [rows[0][0], rows[side - 1][side - 1]] = [ends[0] ?? mix[0], ends[1] ?? mix[0]];
  return rows.map((row) => row.join(""));
}

const lines = (...all) => `${all.flat().join("\n")}\n`;
const sized = (rows, ...more) => lines([rows.length, rows.length, ...more].join(" "), rows);
const numbers = (rows) => `grid = ${JSON.stringify(rows.map((row) => [...row].map(Number)))}`;
const cases = (make) => Array.from({ length: CASES }, make).join("\n");
function walled(rows) {
  const wall = "#".repeat(rows.length + 2);
  return [wall, ...rows.map((row) => `#${row}#`), wall];
}
/** The same with the goal, which is the last cell, moved out into the wall. */
const withExit = (rows) => walled(rows).map((row) => row.replace("=#", ".="));
/** The goal is walled in, so that the search must take every state. */
const sealed = (rows) => [
  ...rows.slice(0, -2),
  `${rows.at(-2).slice(0, -1)}#`,
  rows.at(-1).replace(/.(.)$/, "#$1"),
];
const [SIX_KEYS, TEN_KEYS, LETTERS] = ["abcdefABCDEF", "abcdefghijABCDEFGHIJ", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

const RACES = [
  ["boj-2178", "100²", () => sized(scattered(100, "11110"))],
  ["cses-1193", "1000²", () => sized(scattered(1000, "....#", "AB"))],
  ["lc-1091", "100²", () => lines(numbers(scattered(100, "001")))],
  ["boj-2206", "1000²", () => sized(scattered(1000, "00001"))],
  ["lc-1293", "40², k = 1600", () => lines(`${numbers(scattered(40, "01"))}, k = 1600`)],
  ["noi-6044", "199², k = 9", () => sized(scattered(199, "***#", "@+"), 9)],
  ["boj-1194", "50², 6 keys, sealed", () => sized(sealed(scattered(50, "....#", "01", SIX_KEYS)))],
  [
    "hdu-1429",
    `${CASES} of 20², 10 keys, sealed`,
    () => cases(() => sized(sealed(scattered(20, ".......#", "@^", TEN_KEYS)), 1000).replaceAll("#", "*")),
  ],
  ["lc-864", "30², 6 keys", () => lines(`grid = ${JSON.stringify(scattered(30, "......#", "@", SIX_KEYS))}`)],
  ["abc420-d", "500²", () => sized(scattered(500, "......#ox?", "SG"))],
  ["hdu-1242", `${CASES} of 200²`, () => cases(() => sized(scattered(200, "...x#", "ra")))],
  ["boj-1261", "100²", () => sized(scattered(100, "011"))],
  ["luogu-p1825", "300², 26 pairs", () => sized(withExit(scattered(298, "....#", "@=", LETTERS + LETTERS)))],
  ["aoc-2024-16", "141²", () => lines(walled(scattered(139, "....#", "SE")))],
  [
    "noi-6044",
    "1000², 11 layers",
    () => sized(scattered(1000, "***#", "@+"), 10),
    (source) => source.replace("[200][200][10]", "[1000][1000][11]"),
  ],
  ["teleports", "2000², one group, sealed", () => sized(sealed(scattered(2000, "..aa#", "SG")))],
];

/** The program's output, and the milliseconds from starting it to its end. */
function timed([program, ...options], file) {
  const input = openSync(file, "r");
  const began = performance.now();
  const { stdout, stderr, status } = spawnSync(program, options, { stdio: [input, "pipe", "pipe"] });
  const ms = performance.now() - began;
  closeSync(input);
  assert.equal(status, 0, `${program} failed on ${file}: ${stderr}`);
  return { output: String(stdout), ms };
}

function solutionOf(id) {
  const folder = join(www, "puzzles");
  const own = readdirSync(folder, { recursive: true }).find((name) => name.endsWith(`${id}.cpp`));
  return readFileSync(own ? join(folder, own) : join(peers, `${id}.cpp`), "utf8");
}

function raceFamily(bench) {
  const applese = bench.applese();
  say("Measuring the command line beside C++");
  const [file, source, peer] = ["input.txt", "peer.cpp", `peer${exeSuffix}`].map(bench.path);
  return RACES.map(([id, size, make, adapt = (text) => text]) => {
    writeFileSync(file, make());
    writeFileSync(source, adapt(solutionOf(id)));
    run("g++", ["-O2", "-o", peer, source]);
    const command = [applese, "--puzzle", id === "teleports" ? join(peers, `${id}.toml`) : id];
    const [ours, theirs] = [[], []];
    for (const began = performance.now(); ours.length < 9 || performance.now() - began < 1500; ) {
      ours.push(timed(command, file));
      theirs.push(timed([peer], file));
    }
    // Any shortest route will do, so only its length is compared.
    const [got, right] = [ours, theirs].map(([{ output }]) =>
      output.replace(/^[LRUD]+$/m, (it) => it.length),
    );
    assert.equal(got, right, id);
    const median = (runs) =>
      percentile(
        runs.map(({ ms }) => ms),
        0.5,
      );
    return { id, size, ours: median(ours), theirs: median(theirs), memory: peakMemory([...command, file]) };
  });
}

export function measureFamily(bench) {
  const races = raceFamily(bench);
  return {
    goals: [
      faster("`applese --puzzle ID` beside C++, worst judge", races, 1),
      within(
        "Its peak memory",
        worst(races, (it) => it.memory),
        256e6,
        megabytes,
      ),
    ],
    tables: [
      [
        ["Puzzle", "Input", "Beside C++", "Peak memory"],
        ...races.map((it) => [`\`${it.id}\``, it.size, race(it), megabytes(it.memory)]),
      ],
    ],
  };
}
