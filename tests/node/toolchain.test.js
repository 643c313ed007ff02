import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/paths.js";

/** A cargo that logs what it installs, locked or unlocked, and succeeds only for the kind that works. */
const cargo = (works) => `#!${process.execPath}
const fs = require("node:fs");
const after = (flag) => process.argv[process.argv.indexOf(flag) + 1];
const kind = process.argv.includes("--locked") ? "locked" : "unlocked";
const name = after("install").replace("-cli", "");
fs.appendFileSync(__dirname + "/log", name + " " + kind + "\\n");
if (kind !== "${works}") process.exit(101);
fs.mkdirSync(after("--root") + "/bin", { recursive: true });
fs.writeFileSync(after("--root") + "/bin/" + name, "#!/bin/sh\\necho " + after("--version"), { mode: 0o755 });
`;

for (const [situation, works, attempts] of [
  ["on a Rust too old for the newest dependencies", "locked", ["locked"]],
  ["behind a mirror that lacks the locked ones", "unlocked", ["locked", "unlocked"]],
]) {
  test(`the wasm tools install once ${situation}`, { skip: process.platform === "win32" }, async (t) => {
    const folder = await mkdtemp(join(tmpdir(), "applese-工具-"));
    t.after(() => rm(folder, { recursive: true }));
    await writeFile(join(folder, "cargo"), cargo(works), { mode: 0o755 });
    await writeFile(join(folder, "wasm-bindgen"), "#!/bin/sh\necho 0.2.1", { mode: 0o755 });
    const { status, stdout, stderr } = spawnSync(process.execPath, ["--input-type=module"], {
      input: `import { run } from "./scripts/lib/commands.js";
        import { ensureWasmPack } from "./scripts/lib/toolchain.js";
        ensureWasmPack(process.env);
        run("wasm-bindgen", [], ensureWasmPack(process.env).env);`,
      cwd: root,
      env: { PATH: folder, APPLESE_CACHE: folder },
      encoding: "utf8",
    });
    assert.equal(status, 0, stderr);
    const log = ["wasm-pack", "wasm-bindgen"].flatMap((name) => attempts.map((kind) => `${name} ${kind}\n`));
    assert.equal(await readFile(join(folder, "log"), "utf8"), log.join(""));
    const found = stdout.trim().split("\n").at(-1);
    const manifest = await readFile(join(root, "Cargo.toml"), "utf8");
    assert.ok(manifest.includes(`wasm-bindgen = "=${found}"`), `wasm-pack would run wasm-bindgen ${found}`);
  });
}
