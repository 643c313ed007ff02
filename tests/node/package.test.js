import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { createServer } from "node:net";
import { networkInterfaces, tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { algorithms, parse } from "applese-maze";
import { PortError, serve } from "../../npm/serve.js";
import { packageScript } from "../../scripts/lib/packages.js";
import { dist, root } from "../../scripts/lib/paths.js";

const hasIpv6 = Object.values(networkInterfaces()).some((list) => list.some((one) => one.address === "::1"));
const loopbacks = hasIpv6 ? ["127.0.0.1", "::1"] : ["127.0.0.1"];

function cli(args, env) {
  const options = {
    env: { ...process.env, LC_ALL: "en_US.UTF-8", ...env },
    encoding: "utf8",
    timeout: 60_000,
  };
  return spawnSync(process.execPath, [join(root, "npm", "cli.js"), ...args], options);
}

test("localhost serves the page on each loopback address", async (t) => {
  const { url, close } = await serve(dist, { port: 0 });
  t.after(close);
  assert.match(url, /^http:\/\/localhost:\d+\/$/);
  for (const host of loopbacks) {
    const response = await fetch(url.replace("localhost", host === "::1" ? "[::1]" : host));
    assert.equal(await response.text(), readFileSync(join(dist, "index.html"), "utf8"));
  }
});

test("a port that is taken on either address is refused", async (t) => {
  for (const host of loopbacks) {
    const other = createServer();
    await once(other.listen(0, host), "listening");
    t.after(() => other.close());
    const { port } = other.address();
    await assert.rejects(serve(dist, { port }), PortError);
    // It would not exit if it still held the other address.
    const { status, stderr } = cli([], { PORT: String(port) });
    assert.deepEqual([status, stderr.includes(String(port))], [2, true]);
  }
});

// Windows takes its language from the system's settings.
test("the command explains itself in both languages", { skip: process.platform === "win32" }, () => {
  const chinese = { LC_ALL: "zh_CN.UTF-8" };
  assert.match(cli(["--help"]).stdout, /Usage: npx applese-maze/);
  assert.match(cli(["-h"], chinese).stdout, /用法：npx applese-maze/);
  assert.match(cli(["--version"]).stdout, /^applese-maze \d+\.\d+\.\d+/);
  assert.match(cli(["--prot"]).stderr, /Unexpected argument "--prot"/);
  assert.match(cli([], { PORT: "65536" }).stderr, /PORT must be .* not "65536"/);
  assert.match(cli([], { PORT: "x", ...chinese }).stderr, /PORT 必须是/);
});

test("the manual's examples print what their comments say", () => {
  const inputs = readFileSync(join(root, "docs", "api.md"), "utf8").match(/(?<=```js\n).*?(?=```)/gs);
  for (const input of inputs) {
    const options = { cwd: root, input, encoding: "utf8", env: { ...process.env, FORCE_COLOR: "0" } };
    const printed = execFileSync(process.execPath, ["--input-type=module"], options);
    assert.deepEqual(printed.trim().split("\n"), input.match(/(?<=\/\/ ).*/g));
  }
});

// To tsc, what comes out of the WebAssembly module is `any`. So it is shown real values.
test("results have the declared types", (t) => {
  const maze = parse("5 5\n.w@..\n.S#..\n~w#..\n.w..~\n@w.~T\n");
  const values = { Step: [], Reached: [], State: [], Solution: [] };
  for (const { id } of algorithms) {
    const search = maze.search(id);
    while (!search.done) {
      const step = search.step();
      if (step) values.Step.push(step);
      values.Reached.push(...search.frontier().slice(0, 1), ...search.visited().slice(-1));
    }
    values.State.push(...search.route());
    values.Solution.push(maze.solve(id));
  }
  const folder = mkdtempSync(join(tmpdir(), "applese-types-"));
  t.after(() => rm(folder, { recursive: true }));
  writeFileSync(join(folder, "api.d.ts"), readFileSync(join(root, "npm", "api.d.ts")));
  const lines = Object.entries(values).map(
    ([type, list]) =>
      `export const all${type}: import("./api.js").${type}[] = ${JSON.stringify(list, null, 1)};`,
  );
  writeFileSync(join(folder, "values.ts"), lines.join("\n"));
  const args = [packageScript("typescript", "tsc"), "--strict", "--noEmit", "values.ts"];
  const { status, stdout } = spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8" });
  assert.deepEqual([stdout, status], ["", 0]);
});
