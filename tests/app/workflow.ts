// The release workflow runs only on GitHub, so elsewhere it is checked with actionlint.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fromCondaForge } from "./conda.ts";

const actionlint = join(fromCondaForge("here", "actionlint"), "bin", "actionlint");
execFileSync(actionlint, [".github/workflows/release.yml"], { stdio: "inherit" });
console.log("actionlint finds nothing wrong with the release workflow.");
