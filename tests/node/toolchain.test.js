// Set-up, among stand-ins for Cargo, conda and the makers' downloads.

import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { findPrograms } from "../../scripts/lib/commands.js";
import { root } from "../../scripts/lib/paths.js";
import { RELEASES, target } from "../../scripts/lib/releases.js";
import { PYTHON } from "./programs.js";

const skip = process.platform === "win32" || !target;
const executable = { mode: 0o755 };

const INSTALLER = `#!${process.execPath}
const fs = require("node:fs");
const after = (flag) => process.argv[process.argv.indexOf(flag) + 1];
const log = (line) => fs.appendFileSync(__dirname + "/log", line + "\\n");
function install(prefix, name, version) {
  fs.mkdirSync(prefix + "/bin", { recursive: true });
  fs.writeFileSync(prefix + "/bin/" + name, "#!/bin/sh\\necho " + version, { mode: 0o755 });
}`;

/** It succeeds only with the dependencies that work, locked or unlocked. */
const cargo = (works) => `${INSTALLER}
const kind = process.argv.includes("--locked") ? "locked" : "unlocked";
const name = after("install").replace("-cli", "");
log(name + " " + kind);
if (kind !== "${works}") process.exit(101);
install(after("--root"), name, after("--version"));`;

const micromamba = `${INSTALLER}
const [name, version] = after("conda-forge").split("=");
log(name + " conda");
install(after("-p"), name, version);`;

/** A folder that is the whole of PATH, and the cache. */
function newMachine(t, programs) {
  const folder = mkdtempSync(join(tmpdir(), "applese-工具-"));
  t.after(() => rm(folder, { recursive: true }));
  for (const name of ["curl", "tar", "gzip"]) symlinkSync(findPrograms(name)[0], join(folder, name));
  for (const [name, text] of Object.entries({ ...programs, log: "" })) {
    writeFileSync(join(folder, name), text, executable);
  }
  return { folder, log: () => readFileSync(join(folder, "log"), "utf8").split("\n").filter(Boolean) };
}

/** Serves an archive of each tool, and returns their sums. */
async function serveReleases(t, folder, isOffered) {
  const [archives, sums] = [{}, {}];
  for (const [name, { tag, version }] of Object.entries(RELEASES)) {
    const stem = `${name}-${tag}-${target}`;
    mkdirSync(join(folder, stem));
    writeFileSync(join(folder, stem, name), `#!/bin/sh\necho ${version}`, executable);
    const archive = execFileSync("tar", ["-czf", "-", stem], { cwd: folder });
    if (isOffered) archives[`/wasm-bindgen/${name}/releases/download/${tag}/${stem}.tar.gz`] = archive;
    sums[name] = createHash("sha256").update(archive).digest("hex");
  }
  const server = createServer(({ url }, response) => {
    // GitHub redirects each download.
    if (archives[url]) response.writeHead(302, { Location: `/moved${url}` }).end();
    else if (url.startsWith("/moved")) response.end(archives[url.slice("/moved".length)]);
    else response.writeHead(404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  return { url: `http://127.0.0.1:${server.address().port}`, sums };
}

function outputOf(program, args, env, input = "") {
  return new Promise((resolve, reject) => {
    const done = (error, stdout) => (error ? reject(error) : resolve(stdout));
    execFile(program, args, { cwd: root, env }, done).stdin.end(input);
  });
}

const compiled = (...kinds) => Object.keys(RELEASES).flatMap((name) => kinds.map((it) => `${name} ${it}`));

for (const [situation, { download, works = "locked", programs }, expected] of [
  ["from their makers", { download: "true", programs: { micromamba } }, []],
  ["by compiling, if a download is not the release", { download: "altered" }, compiled("locked")],
  [
    "from conda-forge, if it has them",
    { programs: { micromamba } },
    ["wasm-pack conda", "wasm-bindgen locked"],
  ],
  ["behind a mirror that lacks the locked crates", { works: "unlocked" }, compiled("locked", "unlocked")],
]) {
  test(`the wasm tools install once ${situation}`, { skip }, async (t) => {
    const tooOld = "#!/bin/sh\necho 0.2.1";
    const { folder, log } = newMachine(t, { cargo: cargo(works), "wasm-bindgen": tooOld, ...programs });
    const { url, sums } = await serveReleases(t, folder, download);
    const script = `import { run } from "./scripts/lib/commands.js";
      import { RELEASES, target } from "./scripts/lib/releases.js";
      import { ensureWasmPack } from "./scripts/lib/toolchain.js";
      for (const [name, sum] of ${JSON.stringify(download === "true" ? Object.entries(sums) : [])}) {
        RELEASES[name].sha256[target] = sum;
      }
      ensureWasmPack(process.env);
      run("wasm-bindgen", [], ensureWasmPack(process.env).env);`;
    const env = { PATH: folder, APPLESE_CACHE: folder, APPLESE_GITHUB: url };
    const stdout = await outputOf(process.execPath, ["--input-type=module"], env, script);
    assert.deepEqual(log(), expected);
    assert.equal(stdout.match(/Downloading/g).length, 2);
    const found = stdout.trim().split("\n").at(-1);
    const manifest = readFileSync(join(root, "Cargo.toml"), "utf8");
    assert.ok(manifest.includes(`wasm-bindgen = "=${found}"`), `wasm-pack would run wasm-bindgen ${found}`);
  });
}

test("a second Rust needs a yes, where there is a terminal to ask on", { skip }, async (t) => {
  const script = `import { rustWith } from "./scripts/lib/toolchain.js";
    try { rustWith("wasm"); } catch (error) { console.log(error.message); }`;
  const node = [process.execPath, "--input-type=module", "-e", script];
  const inTerminal = [PYTHON, "-c", "import pty, sys; pty.spawn(sys.argv[2:])", "--", ...node];
  for (const [[program, ...args], answer, expected] of [
    [inTerminal, "\n", []],
    [inTerminal, "y\n", ["rust conda"]],
    [node, "", ["rust conda"]],
  ]) {
    const withoutWasm = "#!/bin/sh\necho 1.99.0";
    const { folder, log } = newMachine(t, { cargo: withoutWasm, rustc: withoutWasm, micromamba });
    const stdout = await outputOf(program, args, { PATH: folder, APPLESE_CACHE: folder }, answer);
    assert.deepEqual(log(), expected);
    assert.equal(stdout.includes("about 2 GB"), answer !== "");
    assert.match(stdout, /Run: rustup target add/);
  }
});
