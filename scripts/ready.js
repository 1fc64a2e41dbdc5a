// Installs and builds whatever is missing or stale. It is plain JavaScript because it runs before any install.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const SOURCES = ["client", "server", "shared", "scripts", "vite.config.ts", "package.json", "package-lock.json"];

/** @param {string} path @returns {string[]} */
function filesUnder(path) {
  return statSync(path).isDirectory()
    ? readdirSync(path)
        .sort()
        .flatMap((name) => filesUnder(join(path, name)))
    : [path];
}

/**
 * Runs `command` unless `stamp` shows that it has been run on these very inputs.
 * @param {string} doing @param {string} command @param {string[]} inputs @param {string} stamp @returns {void}
 */
function refresh(doing, command, inputs, stamp) {
  const hash = createHash("sha256");
  for (const file of inputs.flatMap(filesUnder)) hash.update(file).update(readFileSync(file));
  const fingerprint = hash.digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === fingerprint) return;

  console.error(`${doing}…`);
  // Windows finds npm only through a shell. All output goes to stderr, since stdout belongs to the command.
  if (spawnSync(command, { shell: true, stdio: ["ignore", 2, 2] }).status !== 0) {
    console.error(`${doing} failed: "${command}" reported the error above.`);
    process.exit(1);
  }
  writeFileSync(stamp, fingerprint);
}

const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
  console.error(`Snakes and Ladders needs Node 20.19, or 22.12 or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

// `npm install --global git+…` runs `prepare` with no build tools installed, and hands its --global down.
const INSTALL = "npm ci --no-global --include=dev --ignore-scripts --no-audit --no-fund";
const justInstalled = process.env.npm_lifecycle_event === "prepare" && existsSync("node_modules/vite");

if (!justInstalled) refresh("Installing", INSTALL, ["package-lock.json"], "node_modules/.installed");
refresh("Building", "npm run --silent build", SOURCES, "dist/server/.built");
