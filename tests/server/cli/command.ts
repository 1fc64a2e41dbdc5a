import { spawnSync } from "node:child_process";
import { expect } from "vitest";
import { SNAKES } from "../../support/server.ts";

/** Runs the built command to its end. */
export function snakes(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [SNAKES, ...args], {
    encoding: "utf8",
    timeout: 50_000,
  });
  return { status, stdout, stderr };
}

/** The one sentence with which the command fails. */
export function refusal(...args) {
  const { status, stdout, stderr } = snakes(...args);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toMatch(/^\P{Cc}+\.\n$/u);
  return stderr;
}
