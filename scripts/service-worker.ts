import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "vite";

/** Writes the service worker of the site in `folder`, with a list of its files. */
export async function buildServiceWorker(folder: string): Promise<void> {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => statSync(join(folder, name)).isFile() && !/^service-worker|\.md$/.test(name))
    .map((name) => {
      const url = name.replaceAll("\\", "/");
      const hash = createHash("sha256")
        .update(readFileSync(join(folder, name)))
        .digest("base64");
      // An asset has its version in its name.
      return { url, integrity: `sha256-${hash}`, revision: url.startsWith("assets/") ? null : hash };
    });
  await build({ mode: "worker", logLevel: "warn", define: { BUILT_FILES: files }, build: { outDir: resolve(folder) } });
}
