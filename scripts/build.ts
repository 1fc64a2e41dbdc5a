import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { buildServiceWorker } from "./service-worker.ts";

const SINGLE_FILE = "dist/snakes-and-ladders.html";

/** gzip only: browsers do not accept brotli over plain HTTP. */
function compress(file: string): void {
  writeFileSync(`${file}.gz`, gzipSync(readFileSync(file), { level: 9 }));
}

process.env.NODE_ENV = "production";
for (const mode of ["hosted", "standalone", "web", "server"]) await build({ mode, logLevel: "warn" });
await buildServiceWorker("dist/web");

// The single file is passed around alone, so it carries the notices of the libraries in it.
const notices = readFileSync("dist/standalone/licenses.md", "utf8");
writeFileSync(SINGLE_FILE, `${readFileSync("dist/standalone/standalone.html", "utf8")}<!--\n${notices}-->\n`);
rmSync("dist/standalone", { recursive: true });
chmodSync("dist/server/snakes.js", 0o755);

for (const asset of readdirSync("dist/client/assets")) compress(join("dist/client/assets", asset));
compress("dist/client/index.html");
