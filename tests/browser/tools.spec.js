// The compilers behind the checker, driven through their own interface. The tests share a page, to keep them warm.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { dist } from "../../scripts/lib/paths.js";
import { toolsScript } from "./tools-script.js";

test.describe.configure({ mode: "default", timeout: 240_000 });

let page;
const requests = [];

async function load() {
  await page.goto("./");
  await page.evaluate(await toolsScript());
}

test.beforeAll(async ({ browser }) => {
  page = await browser.newPage();
  page.on("request", (request) => request.url().endsWith(".bin") && requests.push(request.url()));
  await load();
});
test.afterAll(() => page.close());

const build = (language, text) => page.evaluate((it) => buildText(...it), [language, text]);
const run = (input, more) => page.evaluate((it) => runBuilt(...it), [input, more]);
const exited = (stdout, status = 0) => ({ ending: { kind: "exited", status }, stdout });
const aborted = (cause) => ({ ending: { kind: "aborted", cause } });

/** The name of the error, when it is stopped as soon as it reaches a stage. */
const stoppedAt = (stage, language, text) =>
  page.evaluate(
    ([stage, ...source]) => {
      const stop = new AbortController();
      const onProgress = (progress) => progress.stage === stage && setTimeout(() => stop.abort());
      return buildText(...source, { onProgress, signal: stop.signal }).catch((error) => error.name);
    },
    [stage, language, text],
  );

test("a download can fail or be stopped, and a whole one is kept in place of older ones", async () => {
  expect(await page.evaluate(() => tools.toolsFor("java"))).toMatchObject({ available: false });
  expect(await page.evaluate(() => tools.toolsFor("python"))).toMatchObject({
    available: true,
    cached: false,
  });
  expect(requests).toEqual([]);

  await page.route("**/*.bin", (route) => route.fulfill({ body: "<p>Not found</p>" }));
  expect(await page.evaluate(() => buildText("python", "").catch((error) => error.stage))).toBe("download");
  await page.unrouteAll();
  await page.evaluate(async () =>
    (await caches.open((await caches.keys())[0])).put("tools/old.bin", new Response()),
  );
  expect(await stoppedAt("download", "python", "")).toBe("AbortError");
  expect(await stoppedAt("start", "python", "")).toBe("AbortError");
  expect(await page.evaluate(() => caches.match("tools/old.bin").then(Boolean))).toBe(false);

  await load();
  requests.length = 0;
  expect(await page.evaluate(() => tools.toolsFor("python"))).toMatchObject({ cached: true });
  await build("python", "print(1)");
  expect(requests).toEqual([]);
});

test("Python reads and writes as on a judge, and no run sees the last", async () => {
  await build(
    "python",
    `import sys, os, math, threading, builtins
mode = input()
def depth(n): return n and 1 + depth(n - 1)
if mode == "fresh":
    print(hasattr(builtins, "seen"), math.pi > 3, sys.getrecursionlimit(), os.environ.get("APPLESE_TRACE"))
    builtins.seen = math.pi = 0
    sys.setrecursionlimit(5000)
    sys.stdout.close()
    os.close(0)
if mode == "deep":
    sys.setrecursionlimit(10**6)
    threading.stack_size(1 << 26)
    threading.Thread(target=lambda: print(depth(100000))).start()
if mode == "exit": print("水", end=""); exit(3)
if mode == "raise": [][0]
while mode == "loop": pass
while mode == "flood": print("x" * 99)
if mode == "memory": bytearray(1500 << 20)
`,
  );
  expect(await run("fresh\n", { traced: true })).toMatchObject(exited("False True 1000 1\n"));
  expect(await run("fresh\n")).toMatchObject(exited("False True 1000 None\n"));
  expect(await run("deep\n")).toMatchObject(exited("100000\n"));
  expect(await run("exit\n")).toMatchObject(exited("水", 3));
  expect((await run("raise\n")).stderr).toMatch(/main\.py", line 15.*IndexError/s);

  const frame = await page.$("iframe");
  expect((await run("loop\n", { seconds: 0.2 })).ending.kind).toBe("timed-out");
  expect(await run("flood\n", { mostOutput: 100 })).toMatchObject({
    ending: { kind: "flooded" },
    stdout: `${"x".repeat(99)}\n`,
  });
  expect(await frame.evaluate((it) => it.isConnected), "the interpreter was kept").toBe(true);

  for (const reading of ["open(0).read()", "sys.stdin.buffer.read()", "os.read(0, os.fstat(0).st_size)"]) {
    await build("python", `import sys, os\nprint(len(${reading}))`);
    expect(await run("1 2\n3\n")).toMatchObject(exited("6\n"));
  }
  expect(await build("python", "x = 1\nif x\n")).toMatchObject({ diagnostics: [{ line: 2, column: 5 }] });
  expect(await build("python", "import numpy as np")).toMatchObject({ limitation: "python-package" });
});

test("Python has no way to JavaScript, and its worker none to storage or the network", async () => {
  await build(
    "python",
    `import js, pyodide_js
from pyodide.code import run_js
for attempt in (lambda: js.fetch, lambda: run_js("1"), lambda: pyodide_js.runPython.constructor("return 1")()):
    try: print(attempt())
    except Exception as error: print(str(error).split(":")[0])
`,
  );
  expect(await run("")).toMatchObject(
    exited(expect.stringMatching(/^fetch\ncannot import name 'eval'.*\nEvalError\n$/)),
  );

  // The same sandbox around a script that does have the worker's globals.
  const heard = [];
  const server = createServer((request, response) => heard.push(request.url) && response.end());
  server.on("upgrade", (request, socket) => heard.push(request.url) && socket.destroy());
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const outcomes = await page.evaluate(
    (url) => probeSandbox(url),
    `http://127.0.0.1:${server.address().port}/`,
  );
  server.close();
  expect(outcomes).toEqual({ allowed: ["arithmetic"], messages: 0 });
  expect(heard).toEqual([]);
});

test("Python that eats memory is stopped", async () => {
  await build("python", "rows = []\nwhile True: rows.append(bytes(200 << 20))");
  expect(await run("")).toMatchObject(aborted("out of memory"));
});

test("contest C++ runs as it is, and every way to go wrong has its ending", async () => {
  const built = await build(
    "cpp",
    `#pragma GCC optimize("O3")
#include <bits/stdc++.h>
using namespace std;
int big[50000000], runs; char line[99]; volatile int sink;
long long depth(int n, double d) { if (n == 0) return d; long long below = depth(n - 1, d); sink = n; return below + 1; }
main() {
#ifndef ONLINE_JUDGE
  freopen("in.txt", "r", stdin);
#endif
  ios::sync_with_stdio(0);
  gets(line); string mode = line; long long n; scanf("%I64d", &n);
  register int i = 0; int sized[n % 9 + 1]; struct { int x; } narrow{n}; long plain = clock();
  if (mode == "sum") printf("%I64d %d %d %d %d\\n", n, __gcd(12, 18), __lg(9), __builtin_popcount(7), ++runs + big[n % 99]);
  if (mode == "deep") cout << depth(n, 2) << endl;
  if (mode == "loop") { puts("before"); for (;;); }
  while (mode == "flood") puts("x");
  while (mode == "memory") sink = (size_t)malloc(100 << 20);
  if (mode == "throw") try { throw 1; } catch (int) {}
  if (mode == "divide") cout << 70 / n;
  system("pause");
}`,
  );
  expect(built).toMatchObject({ caveats: ["long-32"] });
  for (const _ of [1, 2]) expect(await run("sum\n5000000000")).toMatchObject(exited("5000000000 6 3 3 1\n"));
  expect(await run("loop\n1", { seconds: 0.1 })).toMatchObject({
    ending: { kind: "timed-out" },
    stdout: "before\n",
  });
  expect((await run("flood\n1", { mostOutput: 999 })).ending.kind).toBe("flooded");
  expect(await run("memory\n1")).toMatchObject(aborted("out of memory"));
  expect(await run("divide\n0")).toMatchObject(aborted("divide by zero"));
  expect(await run("throw\n1")).toMatchObject({ limitation: "exceptions" });
  expect(await run("deep\n300000")).toMatchObject(exited("300002\n"));
  const endless = await run("deep\n-1");
  expect([endless.ending.cause, endless.limitation]).toEqual(["stack overflow", undefined]);
  const stopped = page.evaluate(() =>
    runBuilt("loop\n1", {}, AbortSignal.timeout(100)).catch((error) => error.name),
  );
  expect(await stopped).toBe("TimeoutError");
  expect(await run("deep\n1")).toMatchObject(exited("3\n"));
});

test("errors have the learner's place, and the toolchain's own limits are told apart", async () => {
  const { diagnostics } = await build("cpp", "int main() {\n  /* 起点 */ return x;\n}");
  expect(diagnostics).toMatchObject([{ line: 2, column: 19, severity: "error" }]);
  expect(await build("cpp", "#include <windows.h>")).toMatchObject({ limitation: "system-header" });
  const unlinked = await build("c", "int solve(void);\nint main() { return solve(); }");
  expect(unlinked).toEqual({
    diagnostics: [{ line: 0, column: 0, severity: "error", message: expect.stringContaining("solve") }],
  });
});

test("C is C, and C++ may use a name that it has not included", async () => {
  const body = `int main() { int n; scanf("%d", &n); int a[n][n] = {0}, b = 2; map[0] = 1; printf("%d", a[1][1] + b + *map); }`;
  await build("c", `int map[1], class;\n${body}`);
  expect(await run("3")).toMatchObject(exited("3"));
  await build("cpp", `#include <cstdio>\nusing namespace std;\nint map[1];\n${body}`);
  expect(await run("3")).toMatchObject(exited("3"));
  expect(await stoppedAt("compile", "c", "int main() {}")).toBe("AbortError");
});

test("the tools fit any static host, and are not in the offline file", () => {
  const names = readdirSync(join(dist, "tools"));
  expect(names).toContain("licences");
  for (const name of names) expect(statSync(join(dist, "tools", name)).size).toBeLessThan(25 << 20);
  expect(readFileSync(join(dist, "applese-maze.html"), "utf8")).not.toContain("tools/sandbox");
});
