import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { FUSE, readNode } from "../../scripts/app/node-binary.ts";
import { tempFolder } from "../support/server.ts";

const folder = tempFolder();
afterAll(folder.remove);

function read(content, running) {
  const file = join(folder.path, "node");
  writeFileSync(file, content, "latin1");
  return readNode(file, running);
}
const node = (start, version) => `${start} ${FUSE}:0 node-v${version}-headers.tar.gz`;

test.each([
  ["MZ", "win32"],
  ["\x7fELF", "linux"],
  ["\xcf\xfa\xed\xfe", "darwin"],
])("a Node that begins %j is for %s", (start, system) => {
  expect(read(node(start, "22.13.0"), "22.13.0").system).toBe(system);
});

test.each([
  [node("MZ", "22.22.2"), "20.19.0", "needs Node 22.13 or later, and this is 20.19.0."],
  [node("MZ", "22.22.2"), "22.12.0", "needs Node 22.13 or later"],
  [node("MZ", "22.12.0"), "22.22.2", "is Node 22.12.0"],
  [node("MZ", "24.1.0"), "22.22.2", "is Node 24.1.0"],
  [node("\x7fELF libnode.so.127", "22.22.2"), "22.22.2", "not a Node that stands alone"],
  ["#!/bin/sh", "22.22.2", "not a Node that stands alone"],
])("building on %j with Node %s is refused", (content, running, cause) => {
  expect(() => read(content, running)).toThrow(cause);
});
