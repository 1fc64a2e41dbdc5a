import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { node22, windowsNode22 } from "./conda.ts";

/** Builds the Windows program, and sets up a Windows of its own for it in `folder`. */
export function underWine(folder: string) {
  if (spawnSync("wine", ["--version"]).error) throw new Error("This check needs Wine: apt-get install wine wine64.");
  const build = ["--import", "tsx", "scripts/app/build.ts", "--node", windowsNode22()];
  execFileSync(node22(), build, { stdio: "inherit" });

  // Left on, these would offer to download .NET and a browser, and add to the user's menus.
  const WINEDLLOVERRIDES = "mscoree,mshtml,winemenubuilder.exe=";
  const env = { WINEPREFIX: join(folder, "wine"), WINEDEBUG: "-all", WINEDLLOVERRIDES, LC_ALL: "C.UTF-8" };
  const options = { env: { ...process.env, ...env }, stdio: "ignore", timeout: 600_000 } as const;
  execFileSync("wine", ["winecfg", "-v", "win10"], options);
  return {
    built: "release/snakes-and-ladders.exe",
    launcher: ["wine"],
    env,
    /** Ends what is left of this Windows, and no other. */
    close: () => spawnSync("wineserver", ["--kill"], options),
  };
}
