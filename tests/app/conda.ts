import { spawnSync } from "node:child_process";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

const NODE = "nodejs=22.22.2";

/** Installs a package from conda-forge, once, and gives its folder. */
export function fromCondaForge(name: string, wanted: string, ...flags: string[]) {
  const folder = resolve("node_modules", ".cache", `${name}-${wanted.replace(/\W/g, "-")}`);
  const done = join(folder, "installed");
  for (let tries = 1; !existsSync(done); tries++) {
    rmSync(folder, { recursive: true, force: true });
    const args = ["create", "--yes", "--quiet", "--prefix", folder, "--channel", "conda-forge", ...flags, wanted];
    const { status, error } = spawnSync("micromamba", args, { stdio: "inherit" });
    if (status === 0) writeFileSync(done, "");
    else if (error || tries === 3) throw new Error(`This check needs micromamba, and ${wanted} from conda-forge.`);
  }
  return folder;
}

export const node22 = () => join(fromCondaForge("here", NODE), "bin", "node");
export const windowsNode22 = () => join(fromCondaForge("windows", NODE, "--platform=win-64", "--no-deps"), "node.exe");
