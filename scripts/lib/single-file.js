// The whole page as one HTML file.

import { createHash } from "node:crypto";
import { Failure } from "./commands.js";

const LINKED_FILE = /<link\b[^>]*\bhref="([^"]*)"[^>]*>|<script\b[^>]*\bsrc="([^"]*)"[^>]*>\s*<\/script>/g;
const POLICY = /(<meta\s+http-equiv="Content-Security-Policy"\s+content=")([^"]*)/i;
/** `www/offline.js` puts a maze here when the file is saved. */
const MAZE_SLOT = '<meta id="saved-maze" content="">';

/** @typedef {Record<"script-src" | "style-src" | "img-src" | "worker-src", string[]>} Sources */

/** @param {string} text */
function hashSource(text) {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

/**
 * Allows what was inlined, in place of the files beside the page.
 * @param {string} policy
 * @param {Sources} inlined
 */
function rewritePolicy(policy, inlined) {
  const directives = new Map();
  for (const directive of policy.split(";")) {
    const [name, ...sources] = directive.trim().split(/\s+/);
    if (name) directives.set(name, sources);
  }
  for (const [name, added] of Object.entries(inlined)) {
    /** @type {string[] | undefined} */
    const sources = directives.get(name) ?? directives.get("default-src");
    if (!sources || added.length === 0) continue;
    const kept = sources.filter((source) => source !== "'self'" && source !== "'none'");
    directives.set(name, [...new Set([...kept, ...added])]);
  }
  return [...directives].map(([name, sources]) => [name, ...sources].join(" ")).join("; ");
}

/**
 * @param {string} html
 * @param {Record<string, string>} assets The text of each file that the page links to, by name.
 */
export function inlinePage(html, assets) {
  /** @type {Sources} */
  const inlined = { "script-src": [], "style-src": [], "img-src": [], "worker-src": ["blob:"] };
  const page = html.replace(LINKED_FILE, (tag, href, src) => {
    const name = href ?? src;
    if (name.startsWith("data:")) return tag;
    const text = assets[name];
    if (text === undefined) {
      throw new Failure(`www/index.html links to ${name}, which scripts/lib/site.js does not build.`);
    }
    if (name.endsWith(".svg")) {
      inlined["img-src"].push("data:");
      return tag.replace(`"${name}"`, `"data:image/svg+xml;base64,${Buffer.from(text).toString("base64")}"`);
    }
    if (name.endsWith(".css")) {
      inlined["style-src"].push(hashSource(text));
      return `<style>${text}</style>`;
    }
    // esbuild escapes `</script`, but `<!--` also changes where the HTML parser ends a script.
    const code = text.replaceAll("<!--", "\\x3C!--");
    inlined["script-src"].push(hashSource(code));
    return `<script${tag.includes('type="module"') ? ' type="module"' : ""}>${code}</script>`;
  });
  return page
    .replace(POLICY, (_, start, policy) => start + rewritePolicy(policy, inlined))
    .replace("<title>", `${MAZE_SLOT}\n<title>`);
}
