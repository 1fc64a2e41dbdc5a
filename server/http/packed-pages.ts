import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { getAsset } from "node:sea";

/** The one-file program carries its pages inside it. This copies them into the data folder, and returns where. */
export function unpackPages(dataDir: string): string {
  const folder = join(dataDir, "snakes-pages");
  const packed: Record<string, string> = JSON.parse(getAsset("pages", "utf8"));
  const files = Object.entries(packed).map(([name, base64]) => ({ path: join(folder, name), base64 }));
  // Pages that are already there are not written again, so that a full disk does not stop the start.
  if (files.every(({ path, base64 }) => existsSync(path) && readFileSync(path, "base64") === base64)) return folder;

  rmSync(folder, { recursive: true, force: true });
  for (const { path, base64 } of files) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, base64, "base64");
  }
  return folder;
}
