import { execSync } from "node:child_process";
import { copyFileSync, existsSync, readFileSync } from "node:fs";

const LOCK = new URL("package-lock.json", import.meta.url);
const INSTALLED = new URL("node_modules/.installed", import.meta.url);

/** The frameworks are a package of their own, which nothing but this installs. */
export async function loadPeers() {
  if (!existsSync(INSTALLED) || !readFileSync(INSTALLED).equals(readFileSync(LOCK))) {
    console.error("Installing boardgame.io and Colyseus…");
    execSync("npm ci --ignore-scripts --no-audit --no-fund --loglevel=error", {
      cwd: new URL(".", import.meta.url),
      stdio: ["ignore", 2, 2],
    });
    copyFileSync(LOCK, INSTALLED);
  }
  const { BOARDGAME } = await import("./boardgame.ts");
  if (Number.parseInt(process.versions.node, 10) < 22) {
    console.log(`Colyseus is left out: it needs Node 22, and this is ${process.versions.node}.\n`);
    return [BOARDGAME];
  }
  const { COLYSEUS, EAGER_COLYSEUS } = await import("./colyseus.ts");
  return [BOARDGAME, COLYSEUS, EAGER_COLYSEUS];
}
