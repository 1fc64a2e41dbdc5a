import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { BUILT } from "./server.ts";

const PATH = "/family/snakes/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** The web app under a sub-path, served as GitHub Pages would. A test may swap `folder`, and `spoil` a file's bytes. */
export async function webSite() {
  const site = { folder: join(BUILT, "web"), spoil: (_name: string, bytes: Buffer) => bytes, missed: [] };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://site");
    const name = pathname.slice(PATH.length) || "index.html";
    const bytes = pathname.startsWith(PATH) && (await readFile(join(site.folder, name)).catch(() => null));
    if (!bytes) {
      site.missed.push(pathname);
      return response.writeHead(404).end();
    }
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    // With no HTTP cache, only the service worker can make it work offline.
    response.writeHead(200, { "content-type": type, "content-encoding": "gzip", "cache-control": "no-store" });
    response.end(gzipSync(site.spoil(name, bytes)));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return Object.assign(site, {
    url: `http://127.0.0.1:${server.address().port}${PATH}`,
    async close() {
      server.close();
      server.closeAllConnections();
    },
  });
}
