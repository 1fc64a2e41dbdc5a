import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { findBrowser } from "./browser.ts";

if (!findBrowser()) {
  const rootOnDebian = process.getuid?.() === 0 && existsSync("/etc/debian_version");
  const command = rootOnDebian ? "apt-get update && apt-get install -y chromium" : "npx playwright install chromium";
  spawnSync(command, { shell: true, stdio: "inherit" });
}
if (!findBrowser()) {
  console.error("The browser tests need Chrome, Chromium or Edge: install one, or name its program in SNAKES_BROWSER.");
  process.exit(1);
}
