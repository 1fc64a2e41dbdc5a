import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { expect, onTestFinished, test } from "vitest";
import { newLesson, pupilsOn } from "../server/lesson/pupils.ts";
import { connect } from "../support/device.ts";
import { spawnServer, tempFolder } from "../support/server.ts";

const FLAGS = ["--port", "0"];
const works = (program: string, ...args: string[]) => spawnSync(program, args).status === 0;
const canMount = works("unshare", "-rm", "mount", "-t", "tmpfs", "tmpfs", tmpdir()) && works("nsenter", "--version");
const NO_MOUNT = "needs Linux, with leave to make a mount namespace";

/** A 1 MB disk that only the commands run `under` it can see. */
async function smallDisk() {
  const { path, remove } = tempFolder();
  const mount = 'mount -t tmpfs -o size=1m tmpfs "$0" && echo mounted && read never';
  const holder = spawn("unshare", ["-rm", "sh", "-c", mount, path]);
  onTestFinished(async () => {
    holder.kill();
    await once(holder, "close");
    remove();
  });
  await once(holder.stdout, "data");
  const under = ["nsenter", "--user", "--mount", "--preserve-credentials", `--target=${holder.pid}`];
  const filler = `/proc/${holder.pid}/root${path}/filler`;
  return {
    path,
    under,
    fill: () => expect(() => writeFileSync(filler, Buffer.alloc(2 ** 20))).toThrow("ENOSPC"),
    holds: (name: string) =>
      ["snakes.db", "snakes.db-wal"].some((file) => readFileSync(filler.replace(/filler$/, file)).includes(name)),
    free: () => rmSync(filler),
    remount: (mode: string) => execFileSync(under[0], [...under.slice(1), "mount", "-o", `remount,bind,${mode}`, path]),
  };
}

async function serve(folder: string, under?: string[]) {
  const server = await spawnServer(folder, FLAGS, under);
  onTestFinished(async () => void (await server.kill()));
  return server;
}

/** Ann plays both seats, and a screen watches. */
async function gameOn(server) {
  const [ann, screen] = [await connect(server.url), await connect(server.url)];
  const code = await ann.create([{ kind: "human" }, { kind: "human" }], { rules: { start: "six" } });
  await ann.command(code, { type: "start" });
  await screen.watch(code);
  await ann.roll(code);
  return { ann, screen, code };
}

async function expectToRideOut(server, { ann, screen, code }, outage: { begin(): void; end(): void }) {
  outage.begin();
  // A roll or two may fit into space that the log already holds.
  let answer = await ann.roll(code);
  for (let tries = 0; answer.ok && tries < 3; tries++) answer = await ann.roll(code);
  expect(answer).toEqual({ ok: false, reason: "not-saved" });
  const stuck = await screen.watch(code);
  expect(await ann.roll(code)).toEqual(answer);
  expect(await screen.watch(code)).toEqual(stuck);
  expect(screen.heard("room:presence").at(-1).cannotSave).toBe(true);

  outage.end();
  expect((await ann.roll(code)).ok).toBe(true);
  const resumed = await screen.watch(code);
  expect(resumed).toMatchObject({ version: stuck.version + 1, presence: { cannotSave: false } });
  expect(screen.heard("room:diff").map(({ move }) => move)).toEqual(resumed.moves);
  await server.kill();
  expect(server.output.stderr).toMatch(/^.*disk.*\n$/);
  return resumed.moves;
}

const movesAt = async (server, code: string) => (await (await connect(server.url)).watch(code)).moves;

test("on a full disk a roll is refused and players are told, and play resumes when there is room", async ({ skip }) => {
  skip(!canMount, NO_MOUNT);
  const { path, under, fill, free } = await smallDisk();
  const server = await serve(path, under);
  const game = await gameOn(server);
  const moves = await expectToRideOut(server, game, { begin: fill, end: free });
  fill();
  expect(await movesAt(await serve(path, under), game.code)).toEqual(moves);
});

test("on a full disk a removal is refused whole, and succeeds when there is room", async ({ skip }) => {
  skip(!canMount, NO_MOUNT);
  const { path, under, fill, free, holds } = await smallDisk();
  const server = await serve(path, under);
  const teacher = await connect(server.url, { operator: /#operator=([\w-]+)/.exec(server.output.stdout)[1] });
  const lesson = await newLesson(teacher, {}, {});
  const [amara] = await pupilsOn(() => connect(server.url), lesson.code, 3);
  await lesson.send("start");
  await amara.play();
  const remove = () =>
    teacher.ask("lesson:command", { code: lesson.code, command: { type: "remove", pupil: amara.id } });
  fill();
  expect(await remove()).toEqual({ ok: false, reason: "not-saved" });
  expect((await lesson.report()).pupils.find(({ name }) => name === "Amara").answered).toBe(1);
  free();
  expect((await remove()).ok).toBe(true);
  expect(holds("Amara")).toBe(false);
});

test("when every write is refused in mid-game, play waits and then resumes", async ({ skip }) => {
  skip(!works("prlimit", "--version"), "needs Linux's prlimit");
  const { path, remove } = tempFolder();
  onTestFinished(remove);
  const server = await serve(path);
  const game = await gameOn(server);
  const limit = (bytes: string) => () => execFileSync("prlimit", [`--pid=${server.child.pid}`, `--fsize=${bytes}:`]);
  const moves = await expectToRideOut(server, game, { begin: limit("0"), end: limit("unlimited") });
  expect(await movesAt(await serve(path), game.code)).toEqual(moves);
});

test("on a read-only disk the server says so and does not start, and the games are there later", async ({ skip }) => {
  skip(!canMount, NO_MOUNT);
  const { path, under, remount } = await smallDisk();
  const server = await serve(path, under);
  const { screen, code } = await gameOn(server);
  const { moves } = await screen.watch(code);
  await server.kill();
  remount("ro");
  await expect(serve(path, under)).rejects.toThrow(/^The data folder \S+ cannot be used: it is read-only\.\n$/);
  remount("rw");
  expect(await movesAt(await serve(path, under), code)).toEqual(moves);
});
