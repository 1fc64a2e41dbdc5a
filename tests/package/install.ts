// Installs the game outside the checkout in each way that the manual offers, and has each copy host a whole game.
// It needs the npm registry and a POSIX system, so `npm run test:all` runs it and `npm test` does not.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { tempFolder } from "../support/server.ts";

const { name, version } = JSON.parse(readFileSync("package.json", "utf8"));
const PATIENCE = { timeout: 600_000 };
const scratch = tempFolder();
after(scratch.remove);

// `npm run` puts the checkout's tools on the PATH, where they would hide a missing dependency.
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([key]) => !/^(GIT|SNAKES)_/.test(key))),
  PATH: process.env.PATH.split(":")
    .filter((folder) => !folder.includes("node_modules"))
    .join(":"),
  npm_config_loglevel: "warn",
};

function run(cwd, program, ...args) {
  const { status, stdout, stderr } = spawnSync(program, args, { cwd, env, encoding: "utf8", ...PATIENCE });
  assert.equal(status, 0, `${program} ${args.join(" ")} failed:\n${stdout}${stderr}`);
  assert.doesNotMatch(stderr, /EBADENGINE/);
  return stdout;
}

async function expectToHost(context, cwd, program, ...args) {
  const flags = ["--host", "127.0.0.1", "--port", "0", "--data-dir", join(scratch.path, "data")];
  const server = spawn(program, [...args, ...flags], { cwd, env, detached: true });
  const ended = once(server, "close");
  let output = "";
  // As a terminal does, to npm and the server alike.
  const pressCtrlC = () => process.kill(-server.pid, "SIGINT");
  context.after(() => server.stdout.closed || pressCtrlC());
  await new Promise((ready, failed) => {
    for (const stream of [server.stdout, server.stderr]) {
      stream.on("data", (text) => {
        output += text;
        if (output.includes("Ctrl-C")) ready(null);
      });
    }
    void ended.then(() => failed(new Error(output)));
  });
  const [, url] = /ready at (\S+)/.exec(output);

  const page = await (await fetch(url)).text();
  const [script] = /\/assets\/[^"]+\.js/.exec(page);
  for (const path of [script, "/snakes-and-ladders.html"]) {
    const reply = await fetch(url + path);
    assert.ok(reply.ok && (await reply.text()).length > 0, `${path} is not served`);
  }
  const { phase, squares, winner } = JSON.parse(run(".", process.execPath, "tests/lan/play.js", url));
  assert.deepEqual([phase, squares[winner]], ["over", 100]);

  pressCtrlC();
  await ended;
  assert.match(output, /Stopped\./);
  assert.doesNotMatch(output, /EBADENGINE|Warning:/);
}

/** The server uses private fields of these, so a copy must load the bundled, tested versions and not the latest. */
function expectTestedSocketLibraries(root) {
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  const { bundleDependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  assert.ok(bundleDependencies.includes("socket.io"));
  let importer = join(root, "package.json");
  for (const library of ["socket.io", "engine.io", "ws"]) {
    importer = createRequire(importer).resolve(library);
    const folder = importer.slice(0, importer.lastIndexOf(`/node_modules/${library}/`));
    const installed = JSON.parse(readFileSync(join(folder, "node_modules", library, "package.json"), "utf8"));
    const locked = packages[`node_modules/${library}`];
    assert.deepEqual([library, installed.version, locked.inBundle], [library, locked.version, true]);
  }
}

async function expectToInstall(context, prefix, ...source) {
  run(scratch.path, "npm", "install", "--global", "--prefix", prefix, "--no-audit", "--no-fund", ...source);
  const snakes = join(prefix, "bin", "snakes");
  assert.equal(run(scratch.path, snakes, "--version"), `${version}\n`);
  expectTestedSocketLibraries(join(prefix, "lib", "node_modules", name));
  await expectToHost(context, scratch.path, snakes);
}

// A repository of the files as they are now, committed or not.
const repository = join(scratch.path, "repository");
const clone = join(scratch.path, "fresh clone");
const isSource = (path) => ![".git", "node_modules", "dist", "release"].includes(basename(path));
cpSync(".", repository, { recursive: true, filter: isSource });
run(repository, "git", "init");
run(repository, "git", "add", ".");
run(repository, "git", "-c", "user.name=test", "-c", "user.email=", "commit", "--no-gpg-sign", "--message=All");

test("in a fresh clone, npm start installs, builds and hosts", PATIENCE, async (context) => {
  run(scratch.path, "git", "clone", repository, clone);
  await expectToHost(context, clone, "npm", "start", "--");
});

test("installed from npm pack, snakes hosts", PATIENCE, async (context) => {
  run(clone, "npm", "pack");
  await expectToInstall(context, join(scratch.path, "from pack"), join(clone, `${name}-${version}.tgz`));
});

test("installed from a git URL, snakes hosts", PATIENCE, async (context) => {
  const url = `git+${pathToFileURL(repository)}`;
  await expectToInstall(context, join(scratch.path, "from git"), "--install-links", "--allow-git=all", url);
});
