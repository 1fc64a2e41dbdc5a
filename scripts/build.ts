import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateRawSync, gzipSync } from "node:zlib";
import { build } from "vite";

const SINGLE_FILE = "dist/snakes-and-ladders.html";

/** gzip only: browsers do not accept brotli over plain HTTP. */
function compress(file: string): void {
  writeFileSync(`${file}.gz`, gzipSync(readFileSync(file), { level: 9 }));
}

/** Swaps the page's script for a deflated copy, followed by the few lines that unpack and run it. */
function packed(page: string, unpack: string): string {
  const [element, script] = /<script type="module"[^>]*>(.*?)<\/script>/s.exec(page) ?? [];
  if (!element || !script) throw new Error("The single file has no script to pack.");
  const text = deflateRawSync(script, { level: 9 }).toString("base64");
  const scripts = `<script type="text/plain" id="packed">${text}</script><script type="module">${unpack}</script>`;
  return page.replace(element, () => scripts);
}

process.env.NODE_ENV = "production";
for (const mode of ["hosted", "standalone", "unpack", "server"]) await build({ mode, logLevel: "warn" });

const part = (name: string): string => readFileSync(join("dist/standalone", name), "utf8");
writeFileSync(SINGLE_FILE, packed(part("standalone.html"), part("unpack.js")));
rmSync("dist/standalone", { recursive: true });
chmodSync("dist/server/snakes.js", 0o755);

for (const asset of readdirSync("dist/client/assets")) compress(join("dist/client/assets", asset));
compress("dist/client/index.html");
