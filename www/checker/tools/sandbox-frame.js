// The script of the sandbox's frame. Its worker inherits the frame's opaque origin, which has no storage,
// and its content security policy, which allows no request and no `eval`.

addEventListener("message", ({ source, data, ports: [calls, failures] }) => {
  // Embedded without `sandbox`, this would run another site's script in our origin.
  if (source !== parent || origin !== "null") return;
  const worker = new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" })));
  worker.onerror = (event) => failures.postMessage(event.message ?? "The worker cannot start.");
  worker.postMessage(null, [calls]);
});
