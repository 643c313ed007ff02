// The tools' files, from memory, Cache Storage or the site.

import { ToolsError } from "./errors.js";
import { manifest } from "./manifest.js";

/** @type {Map<string, Blob>} */
const loaded = new Map();
const files = manifest?.files ?? {};

export const addressOf = (/** @type {string} */ path) => new URL(path, document.baseURI).href;

export const sizeOf = (/** @type {string[]} */ names) =>
  names.reduce((sum, name) => sum + files[name].bytes, 0);

/** Plain http has none, and a private window may refuse. Each copy of the site on a host has its own. */
const openCache = () =>
  globalThis.caches?.open(`applese-maze.tools ${addressOf(".")}`).catch(() => undefined);

/** @param {string} name */
async function stored(name) {
  return (await openCache())?.match(addressOf(files[name].path)).catch(() => undefined);
}

/** @param {string[]} names */
export async function areCached(names) {
  return (await Promise.all(names.map((name) => loaded.get(name) ?? stored(name)))).every(Boolean);
}

/**
 * Keeps a file, and drops those of other versions.
 * @param {string} name
 * @param {Blob} blob
 */
async function store(name, blob) {
  const cache = await openCache();
  if (!cache) return;
  const current = Object.values(files).map(({ path }) => addressOf(path));
  for (const request of await cache.keys()) if (!current.includes(request.url)) await cache.delete(request);
  await cache.put(addressOf(files[name].path), new Response(blob));
}

/**
 * @param {string} name
 * @param {(bytes: number) => void} onBytes
 * @param {AbortSignal} signal
 */
async function fetchFile(name, onBytes, signal) {
  const { path, bytes } = files[name];
  const response = await fetch(addressOf(path), { signal });
  if (!response.ok || !response.body) throw new Error(`${path}: HTTP ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    chunks.push(chunk.value);
    onBytes(chunk.value.length);
  }
  const blob = new Blob(chunks);
  // Some hosts answer any unknown address with a page.
  if (blob.size !== bytes) throw new Error(`${path}: ${blob.size} bytes instead of ${bytes}`);
  // With a full disk, the next visit downloads it again.
  await store(name, blob).catch(() => {});
  return blob;
}

/**
 * @param {string[]} names
 * @param {import("./index.js").BuildOptions} options
 * @returns {Promise<Record<string, Blob>>} Still gzipped.
 */
export async function download(names, { onProgress, signal }) {
  for (const name of names) {
    const blob = loaded.get(name) ?? (await (await stored(name))?.blob().catch(() => undefined));
    if (blob) loaded.set(name, blob);
  }
  signal?.throwIfAborted();
  const missing = names.filter((name) => !loaded.has(name));
  const total = sizeOf(missing);
  let done = 0;
  const onBytes = (/** @type {number} */ bytes) => {
    done += bytes;
    onProgress?.({ stage: "download", done, total });
  };
  const transfers = new AbortController();
  signal?.addEventListener("abort", () => transfers.abort(), { signal: transfers.signal });
  try {
    if (total > 0) onBytes(0);
    await Promise.all(
      missing.map(async (name) => loaded.set(name, await fetchFile(name, onBytes, transfers.signal))),
    );
  } catch (error) {
    signal?.throwIfAborted();
    throw new ToolsError("download", /** @type {Error} */ (error).message);
  } finally {
    transfers.abort();
  }
  return Object.fromEntries([...loaded].filter(([name]) => names.includes(name)));
}
