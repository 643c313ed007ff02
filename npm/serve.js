// A static server on loopback, for `npx applese-maze`, `npm start` and the tests.

import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";
import { localised } from "./language.js";

// `localhost` may mean either. A computer may lack one of them.
const LOOPBACKS = ["127.0.0.1", "::1"];
const NO_SUCH_ADDRESS = ["EADDRNOTAVAIL", "EAFNOSUPPORT", "EPROTONOSUPPORT"];

/** A problem with the port, worded for the user. */
export class PortError extends Error {}

/**
 * The port that the `PORT` variable asks for: 8080 when unset, and any free one for 0.
 * @param {string | undefined} text
 */
export function parsePort(text) {
  const digits = text?.trim() || "8080";
  if (!/^\d+$/.test(digits) || Number(digits) > 65535) {
    throw new PortError(
      localised(
        `PORT must be a whole number from 0 to 65535, not ${JSON.stringify(text)}.`,
        `PORT 必须是 0 到 65535 之间的整数，不能是 ${JSON.stringify(text)}。`,
      ),
    );
  }
  return Number(digits);
}

/** @param {unknown} error */
function codeOf(error) {
  return /** @type {NodeJS.ErrnoException} */ (error).code ?? "";
}

/**
 * Takes the port on every loopback address or on none, so that `localhost` never leads to another program.
 * @param {import("node:http").RequestListener} respond
 * @param {number} wanted
 */
async function listen(respond, wanted) {
  /** @type {import("node:http").Server[]} */
  const servers = [];
  const close = () => {
    for (const server of servers) server.close().closeAllConnections();
  };
  let port = wanted;
  for (const host of LOOPBACKS) {
    const server = createServer(respond);
    try {
      await once(server.listen(port, host), "listening");
      servers.push(server);
      port = /** @type {import("node:net").AddressInfo} */ (server.address()).port;
    } catch (error) {
      const hasAnother = servers.length > 0 || host !== LOOPBACKS.at(-1);
      if (hasAnother && NO_SUCH_ADDRESS.includes(codeOf(error))) continue;
      close();
      // The system chose a port that was free on the first address only.
      if (port !== wanted && codeOf(error) === "EADDRINUSE") return listen(respond, wanted);
      throw error;
    }
  }
  return { port, close };
}

/**
 * @param {unknown} error
 * @param {number} port
 */
function explained(error, port) {
  const cause = {
    EADDRINUSE: localised("is already in use", "已被占用"),
    EACCES: localised("is reserved on this computer", "是本机的保留端口"),
  }[codeOf(error)];
  if (!cause) return error;
  return new PortError(
    localised(
      `Port ${port} ${cause}. Set PORT to another one, or to 0 for any free port.`,
      `端口 ${port} ${cause}。请把环境变量 PORT 设为其他端口，或设为 0 以自动选择空闲端口。`,
    ),
  );
}

/**
 * @param {string} folder
 * @param {{ port: number, prefix?: string }} options `prefix` starts and ends with a slash.
 */
export async function serve(folder, { port, prefix = "/" }) {
  // `dev` looks at the disk on every request, so a rebuild needs no restart.
  const files = sirv(folder, { dev: true, etag: true });
  const listening = await listen((request, response) => {
    if (!request.url?.startsWith(prefix)) {
      response.writeHead(404).end();
      return;
    }
    request.url = request.url.slice(prefix.length - 1);
    // sirv throws on a backwards range, and these files are too small to need ranges.
    delete request.headers.range;
    files(request, response);
  }, port).catch((error) => {
    throw explained(error, port);
  });
  // Browsers keep saved work per origin, so this is the name that `applese link` uses too.
  return { url: `http://localhost:${listening.port}${prefix}`, close: listening.close };
}
