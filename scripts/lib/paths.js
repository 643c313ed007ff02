import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const www = join(root, "www");
export const pkg = join(www, "pkg");
export const tools = join(www, "checker", "tools");
export const dist = join(root, "dist");
export const exeSuffix = process.platform === "win32" ? ".exe" : "";

function userCache() {
  if (process.platform === "win32") return process.env.LOCALAPPDATA || join(homedir(), "AppData", "Local");
  if (process.platform === "darwin") return join(homedir(), "Library", "Caches");
  return process.env.XDG_CACHE_HOME || join(homedir(), ".cache");
}

/** Where set-up keeps the tools it installs. Every clone shares it. */
export const cache = resolve(process.env.APPLESE_CACHE || join(userCache(), "applese-maze"));
