/**
 * @param {Blob} blob
 * @param {string} [type]
 */
export function inflate(blob, type = "application/octet-stream") {
  const bytes = blob.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(bytes, { headers: { "Content-Type": type } });
}
