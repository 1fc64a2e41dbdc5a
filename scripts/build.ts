import { chmodSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "vite";

const SINGLE_FILE = "dist/snakes-and-ladders.html";

/** gzip only: browsers do not accept brotli over plain HTTP. */
function compress(file: string): void {
  writeFileSync(`${file}.gz`, gzipSync(readFileSync(file), { level: 9 }));
}

process.env.NODE_ENV = "production";
for (const mode of ["hosted", "standalone", "server"]) await build({ mode, logLevel: "warn" });

renameSync("dist/standalone/standalone.html", SINGLE_FILE);
rmSync("dist/standalone", { recursive: true });
chmodSync("dist/server/snakes.js", 0o755);

for (const asset of readdirSync("dist/client/assets")) compress(join("dist/client/assets", asset));
compress("dist/client/index.html");
