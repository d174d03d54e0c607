import { once } from "node:events";
import http from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";

/**
 * Serves the site at `url` as a distant static host would: gzipped, a round trip later, and through one link of limited
 * speed. A browser's own throttling leaves its workers out. `scripts` has the bytes of each script that has been sent.
 */
export async function slowHost(url, { bitsPerSecond, roundTripMilliseconds }) {
  const files = new Map();
  const scripts = new Map();
  let linkFreeAt = 0;

  async function packed(path) {
    const response = await fetch(new URL(path, url));
    return { type: response.headers.get("content-type") ?? "", body: gzipSync(await response.arrayBuffer()) };
  }

  const server = http.createServer(async ({ url: path }, response) => {
    if (!files.has(path)) files.set(path, packed(path));
    const [{ type, body }] = await Promise.all([files.get(path), sleep(roundTripMilliseconds)]);
    if (path.endsWith(".js")) scripts.set(path, body.length);
    linkFreeAt = Math.max(linkFreeAt, performance.now()) + (8000 * body.length) / bitsPerSecond;
    await sleep(linkFreeAt - performance.now());
    response.writeHead(200, { "content-type": type, "content-encoding": "gzip", "cache-control": "max-age=600" });
    response.end(body);
  });
  await once(server.listen(0, "localhost"), "listening");
  function close() {
    server.close();
    server.closeAllConnections();
  }
  return { url: `http://localhost:${server.address().port}/`, scripts, close };
}
