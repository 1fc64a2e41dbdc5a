import { readFileSync, statSync } from "node:fs";

/** Node runs the resource named `BLOB` when the 0 that follows `FUSE` in its own file has become a 1. */
export const BLOB = "NODE_SEA_BLOB";
export const FUSE = "NODE_SEA_FUSE_fce680ab2cc467b6e072b8b5df1996b2";

export interface NodeBinary {
  bytes: Buffer;
  system: "win32" | "darwin" | "linux";
}

/** From this version on, `node:sqlite` needs no flag. The program cannot hold libsql, which is a file of its own. */
function hasSqlite(version: string): boolean {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  return major > 23 || (major === 23 && minor >= 4) || (major === 22 && minor >= 13);
}

/** Reads the Node to build on. One that would make a program that cannot start is refused. */
export function readNode(file: string, running: string = process.versions.node): NodeBinary {
  if (!hasSqlite(running)) throw new Error(`Building the program needs Node 22.13 or later, and this is ${running}.`);
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new Error(`There is no file ${file}.`);
  const bytes = readFileSync(file);
  const text = bytes.toString("latin1");
  if (!text.includes(`${FUSE}:0`) || /libnode\.(so|\d+\.dylib)/.test(text)) {
    throw new Error(`${file} is not a Node that stands alone; name one from nodejs.org with --node.`);
  }
  // The running Node packs the server, in a form that may change from one major version to the next.
  const [, version = running] = /node-v(\d+\.\d+\.\d+)-headers/.exec(text) ?? [];
  if (!hasSqlite(version) || Number.parseInt(version, 10) !== Number.parseInt(running, 10)) {
    throw new Error(`${file} is Node ${version}, and must be the version that is running, ${running}.`);
  }
  return { bytes, system: text.startsWith("MZ") ? "win32" : text.startsWith("\x7fELF") ? "linux" : "darwin" };
}
