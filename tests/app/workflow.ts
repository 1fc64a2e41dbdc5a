// The workflows run only on GitHub, so elsewhere they are checked with actionlint.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fromCondaForge } from "./conda.ts";

const actionlint = join(fromCondaForge("here", "actionlint"), "bin", "actionlint");
const workflows = readdirSync(".github/workflows").map((name) => join(".github/workflows", name));
execFileSync(actionlint, workflows, { stdio: "inherit" });
console.log(`actionlint finds nothing wrong with the ${workflows.length} workflows.`);
