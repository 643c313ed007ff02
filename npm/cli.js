#!/usr/bin/env node
// `npx applese-maze`: serves the page.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { localised } from "./language.js";
import { PortError, parsePort, serve } from "./serve.js";

const HELP = localised(
  `Serves the Applese Maze page to this computer only, and prints its address.

Usage: npx applese-maze [OPTIONS]

Options:
  -h, --help     Print this help
  -V, --version  Print the version

Environment:
  PORT           The port: 8080 by default, any free one for 0`,
  `启动 Applese Maze 网页（仅限本机访问），并显示网址。

用法：npx applese-maze [选项]

选项：
  -h, --help     显示帮助
  -V, --version  显示版本

环境变量：
  PORT           端口：默认为 8080，设为 0 则自动选择空闲端口`,
);

/** @param {string} message */
function fail(message) {
  console.error(localised("error: ", "错误：") + message);
  process.exitCode = 2;
}

async function servePage() {
  try {
    const site = fileURLToPath(new URL("../dist", import.meta.url));
    const { url } = await serve(site, { port: parsePort(process.env.PORT) });
    console.log(localised(`Open ${url} (Ctrl+C stops the server)`, `请打开 ${url} （按 Ctrl+C 停止服务）`));
  } catch (error) {
    if (!(error instanceof PortError)) throw error;
    fail(error.message);
  }
}

const args = process.argv.slice(2);
const unknown = args.find((arg) => arg !== "--version" && arg !== "-V");
if (args.includes("--help") || args.includes("-h")) {
  console.log(HELP);
} else if (unknown !== undefined) {
  const quoted = JSON.stringify(unknown);
  fail(`${localised(`Unexpected argument ${quoted}.`, `无法识别参数 ${quoted}。`)}\n\n${HELP}`);
} else if (args.length > 0) {
  const { name, version } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
  console.log(`${name} ${version}`);
} else {
  await servePage();
}
