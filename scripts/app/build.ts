// Builds the one-file program: a copy of Node with the server and the pages inside it.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { inject } from "postject";
import { build } from "vite";
import { BLOB, FUSE, type NodeBinary, readNode } from "./node-binary.ts";
import { windowsProgram } from "./windows.ts";

const NODE_NOTICE = `## Node.js

The program is a copy of Node.js, whose notices are at https://github.com/nodejs/node/blob/${process.version}/LICENSE.
`;

/** The server and the pages, in the form that Node looks for inside itself. */
async function makeBlob(folder: string): Promise<Buffer> {
  await build({ mode: "app", logLevel: "warn", build: { outDir: folder, emptyOutDir: false } });
  const client = readdirSync("dist/client", { recursive: true, encoding: "utf8" });
  const files = ["snakes-and-ladders.html", ...client.map((name) => `client/${name.replaceAll("\\", "/")}`)]
    .filter((name) => statSync(join("dist", name)).isFile())
    .map((name) => [name, readFileSync(join("dist", name), "base64")]);
  writeFileSync(join(folder, "pages.json"), JSON.stringify(Object.fromEntries(files)));

  const config = { main: "snakes.cjs", output: "blob", assets: { pages: "pages.json" } };
  writeFileSync(join(folder, "sea.json"), JSON.stringify({ ...config, disableExperimentalSEAWarning: true }));
  execFileSync(process.execPath, ["--experimental-sea-config", "sea.json"], { cwd: folder, stdio: "pipe" });
  return readFileSync(join(folder, "blob"));
}

async function unixProgram({ bytes, system }: NodeBinary, blob: Buffer, scratch: string): Promise<Buffer> {
  const canSign = system === "darwin" && process.platform === "darwin";
  writeFileSync(scratch, bytes);
  // Node for Linux comes with symbols for debuggers, which would take it past 120 MB.
  if (system === "linux") spawnSync("strip", [scratch]);
  if (canSign) execFileSync("codesign", ["--remove-signature", scratch]);
  await inject(scratch, BLOB, blob, { sentinelFuse: FUSE, machoSegmentName: "NODE_SEA" });
  // macOS runs nothing without a signature, but takes one that names nobody.
  if (canSign) execFileSync("codesign", ["--sign", "-", scratch]);
  else if (system === "darwin") console.log("Before it runs, sign it on a Mac with: codesign --force --sign - FILE");
  return readFileSync(scratch);
}

async function buildProgram(folder: string): Promise<void> {
  const { values } = parseArgs({ options: { node: { type: "string", default: process.execPath } } });
  // npm runs scripts in the package's folder, wherever it was called.
  const node = readNode(resolve(process.env.INIT_CWD ?? ".", values.node));
  const blob = await makeBlob(folder);
  const isWindows = node.system === "win32";
  const program = isWindows ? windowsProgram(node.bytes, blob) : await unixProgram(node, blob, join(folder, "program"));

  const file = join("release", isWindows ? "snakes-and-ladders.exe" : "snakes-and-ladders");
  mkdirSync("release", { recursive: true });
  // A program that is running cannot be written over.
  rmSync(file, { force: true });
  writeFileSync(file, program, { mode: 0o755 });
  const notices = [join(folder, "licenses.md"), "dist/client/licenses.md"].map((path) => readFileSync(path, "utf8"));
  writeFileSync(join("release", "snakes-and-ladders-licenses.md"), [...notices, NODE_NOTICE].join("\n"));
  console.log(`${file} is ready: ${Math.round(program.length / 1e6)} MB.`);
}

const folder = mkdtempSync(join(tmpdir(), "snakes-app-"));
try {
  await buildProgram(folder);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
} finally {
  rmSync(folder, { recursive: true, force: true });
}
