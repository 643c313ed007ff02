// The worker's end of `Sandbox`.

/** @param {Record<string, (argument: any, notify: (notice: unknown) => void) => unknown>} methods */
export function serve(methods) {
  const onPort = (/** @type {MessageEvent} */ { ports: [port] }) => {
    const notify = (/** @type {unknown} */ notice) => port.postMessage({ notice });
    port.onmessage = async ({ data: { method, argument } }) => {
      try {
        port.postMessage({ value: method === "ping" ? null : await methods[method](argument, notify) });
      } catch (error) {
        port.postMessage({ error: String(error) });
      }
    };
  };
  addEventListener("message", onPort, { once: true });
}
