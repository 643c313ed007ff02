// A static server on loopback. It needs nothing but sirv, so it can ship without the other scripts.

import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

const HOST = "127.0.0.1";

/** A problem with the port, worded for the user. */
export class PortError extends Error {}

/**
 * The port that the `PORT` variable asks for: 8080 when unset, and any free one for 0.
 * @param {string | undefined} text
 */
export function parsePort(text) {
  const digits = text?.trim() || "8080";
  if (!/^\d+$/.test(digits) || Number(digits) > 65535) {
    throw new PortError(`PORT must be a whole number from 0 to 65535, not ${JSON.stringify(text)}.`);
  }
  return Number(digits);
}

/**
 * @param {string} folder
 * @param {{ port: number, prefix?: string }} options `prefix` starts and ends with a slash.
 */
export async function serve(folder, { port, prefix = "/" }) {
  // `dev` looks at the disk on every request, so a rebuild needs no restart.
  const files = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(prefix)) {
      response.writeHead(404).end();
      return;
    }
    request.url = request.url.slice(prefix.length - 1);
    // sirv throws on a backwards range, and these files are too small to need ranges.
    delete request.headers.range;
    files(request, response);
  });
  try {
    await once(server.listen(port, HOST), "listening");
  } catch (error) {
    const { code } = /** @type {NodeJS.ErrnoException} */ (error);
    if (code !== "EADDRINUSE" && code !== "EACCES") throw error;
    const cause = code === "EADDRINUSE" ? "is already in use" : "is reserved on this computer";
    throw new PortError(`Port ${port} ${cause}. Set PORT to another one, or to 0 for any free port.`);
  }
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, url: `http://${HOST}:${address.port}${prefix}` };
}
