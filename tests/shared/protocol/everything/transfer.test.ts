import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LAST_ROUND_MS } from "../../../../server/lesson/live-lesson.ts";
import { numbered } from "../../../../shared/lesson/answers.ts";
import { MOST_KEPT } from "../../../../shared/library/kinds.ts";
import { HEADER, LARGEST_FILE_BYTES, readEverything } from "../../../../shared/protocol/everything/file.ts";
import { countsIn, loadEverything, saveEverything } from "../../../../shared/protocol/everything/transfer.ts";
import { ROOM_FORMAT } from "../../../../shared/room/room.ts";
import { OPEN, serverFixture, setOf, times } from "../../../server/socket/fixture.ts";
import { COMPUTER, human, must, refused, SPRINT } from "../../referee/fixture.ts";
import { linkTo, singleFile } from "./backends.ts";

const NONE = { results: 0, games: 0, board: 0, set: 0, class: 0, lessons: 0 };
const FAMILY = { ...NONE, results: 3, games: 2, board: 1, set: 1 };

const bytesOf = (value) => Buffer.from(typeof value === "string" ? value : JSON.stringify(value));
/** Through bytes, as on a disk. */
const save = async (link) => readEverything(bytesOf(must(await saveEverything(link))));
const load = async (link, file) => must(await loadEverything(link, file));

/** A room gets a new code wherever it is loaded. */
const contents = ({ games, lessons, ...rest }) => ({
  ...rest,
  games: Object.fromEntries(games.map(({ room, moves }) => [room.gameId, { ...room, code: "", moves }])),
  lessons: lessons.map((kept) => ({ ...kept, lesson: { ...kept.lesson, code: "" } })),
});

async function records(link) {
  const standings = must(await link.request("records:list", {}));
  const all = await Promise.all(standings.map(({ key }) => link.request("records:player", { key })));
  return JSON.parse(JSON.stringify(all.map(must)).replace(/device:[\w-]+:/g, "device:"));
}

async function family() {
  const home = singleFile();
  async function game(seats, settings, ...faces: number[]) {
    await home.clock.advance(1000);
    const room = await home.room(seats, settings, "here");
    await room.must("here", { type: "start" });
    for (const face of faces) await room.roll("here", face);
    await room.depart("here");
    return room;
  }
  await game([human("Zoë"), human("سارة")], { board: SPRINT }, 1);
  await game([human("Zoë"), human("سارة")], { board: SPRINT }, 2, 1);
  await game([human(), COMPUTER], { board: SPRINT }, 1);
  const plain = await game([human("Zoë"), human()], { board: SPRINT, match: 2 }, 2, 3);
  await game([human("Zoë"), human()], { questions: setOf(30), timeLimit: 600 });
  await home.request("library:put", { kind: "board", id: "ours", changedAt: 5, value: SPRINT });
  await home.request("library:put", { kind: "set", id: "quiz", changedAt: 6, value: setOf(30) });
  return { home, plain, file: await save(home) };
}

test("a family's data goes from the single file to a server, to an empty one and back, whole", async () => {
  const { home, file } = await family();
  expect(countsIn(file)).toEqual(FAMILY);
  let carried = file;
  const servers = [linkTo(await (await serverFixture()).operator()), linkTo(await (await serverFixture()).operator())];
  for (const next of [...servers, singleFile(2)]) {
    expect(await load(next, carried)).toEqual({ added: FAMILY, skipped: NONE });
    expect((await load(next, carried)).added).toEqual(NONE);
    carried = await save(next);
    expect(contents(carried)).toEqual(contents(file));
    expect(await records(next)).toEqual(await records(home));
  }
  expect((await load(home, carried)).added).toEqual(NONE);
});

test("a loaded game plays on, onto the same records, and is not loaded again once it is over", async () => {
  const { file } = await family();
  const { server, operator } = await serverFixture();
  const laptop = linkTo(await operator());
  await load(laptop, file);
  const { code } = (await laptop.must("games:list")).find(({ view }) => view.match === 2);
  expect(await laptop.watch(code)).toMatchObject({
    moves: [{ die: 2 }, { die: 3 }],
    me: { seats: [0, 1], isHost: true },
  });
  server.die.load(2, 2);
  for (const _ of [0, 1]) await laptop.roll(code);
  const standings = await laptop.must("records:list");
  expect(standings.find(({ name }) => name === "Zoë")).toMatchObject({ wins: 1, losses: 2 });
  expect((await load(laptop, file)).added).toEqual(NONE);
});

test("a game that was played further elsewhere takes the place of its earlier self, never of another course", async () => {
  const { home, plain, file } = await family();
  const [further, otherwise] = [singleFile(2), singleFile(3)];
  for (const [away, faces] of [
    [further, [2]],
    [otherwise, [4, 4]],
  ]) {
    await load(away, file);
    const { code } = must(await away.request("games:list", {})).find(({ view }) => view.match === 2);
    for (const face of faces) await away.at(code).roll("here", face);
  }
  expect((await load(home, await save(further))).added).toEqual({ ...NONE, games: 1 });
  expect((await load(home, await save(otherwise))).added).toEqual(NONE);
  expect(home.store.has(plain.code)).toBe(false);
  expect(contents(await save(home))).toEqual(contents(await save(further)));
});

test("older results are counted in their place among those that are here", async () => {
  const { home, file } = await family();
  const laptop = linkTo(await (await serverFixture()).operator());
  await load(laptop, { ...file, results: file.results.slice(1) });
  expect((await load(laptop, file)).added).toEqual({ ...NONE, results: 1 });
  expect(await records(laptop)).toEqual(await records(home));
});

test("a guest loads and saves their own things, and no records or shared games", async () => {
  const { file } = await family();
  const { join, operator } = await serverFixture();
  const guest = linkTo(await join());
  expect(await load(guest, file)).toEqual({ added: { ...FAMILY, results: 0 }, skipped: { ...NONE, results: 3 } });
  await load(linkTo(await operator()), file);
  const shared = await guest.create([human("Ann"), OPEN]);
  await (await join()).command(shared, { type: "sit" });
  await guest.command(shared, { type: "start" });
  expect(countsIn(await save(guest))).toEqual({ ...FAMILY, results: 0 });
});

test("the operator's lesson reports and class lists move to another server", async () => {
  const { clock, join, operator } = await serverFixture();
  const [teacher, pupil] = [linkTo(await operator()), await join()];
  await teacher.must("library:put", { kind: "class", id: "4b", changedAt: 1, value: { name: "4B", names: ["Sam"] } });
  const { code } = await teacher.must("lesson:create", {
    requestId: "1",
    settings: { questions: setOf(5) },
    minutes: 5,
  });
  await pupil.must("lesson:join", { code, name: "Sam" });
  await teacher.must("lesson:command", { code, command: { type: "start" } });
  const { room } = await pupil.must("lesson:watch", { code });
  const [{ id }] = (await pupil.watch(room)).me.questions;
  await pupil.must("room:command", { code: room, command: { type: "answer", id, text: "no idea" } });
  await pupil.must("room:unwatch", { code: room });
  await teacher.must("lesson:command", { code, command: { type: "finish" } });
  await clock.advance(LAST_ROUND_MS);
  await expect.poll(async () => (await teacher.must("lesson:watch", { code })).phase).toBe("over");

  const file = await save(teacher);
  const next = linkTo(await (await serverFixture()).operator());
  const both = { ...NONE, class: 1, lessons: 1 };
  expect((await load(next, file)).added).toEqual(both);
  expect((await load(next, file)).added).toEqual(NONE);
  const [moved] = await next.must("lesson:list");
  const { pupils, questions } = await teacher.must("lesson:report", { code });
  expect(pupils).toMatchObject([{ name: "Sam", answered: 1 }]);
  expect(await next.must("lesson:report", moved)).toMatchObject({ pupils, questions });
  expect(await load(singleFile(), file)).toEqual({ added: NONE, skipped: both });
});

test("a file that is damaged, newer, oversized or another kind is refused with its cause", async () => {
  const { file } = await family();
  const text = JSON.stringify(file);
  const spoilt = (from: string, to: string) => readEverything(bytesOf(text.replace(from, to)));
  expect(readEverything(bytesOf(text.slice(0, -10)))).toBe("damaged");
  expect(spoilt('"rollNo":2', '"rollNo":3')).toBe("damaged");
  expect(spoilt('"winner":0', '"winner":3')).toBe("damaged");
  expect(spoilt('"format":2', '"format":3')).toBe("newer");
  expect(readEverything(new Uint8Array(LARGEST_FILE_BYTES + 1))).toBe("oversized");
  for (const other of ["", "null", "Snakes: 16-6", SPRINT]) expect(readEverything(bytesOf(other))).toBe("foreign");
  for (const encoding of ["utf8", "utf16le"]) {
    expect(
      readEverything(Buffer.from(`\ufeff${JSON.stringify(file, null, 1).replaceAll("\n", "\r\n")}`, encoding)),
    ).toEqual(file);
  }
});

test("a file with more than the library holds changes nothing", async () => {
  const { file } = await family();
  const library = times(MOST_KEPT.set + 1, (id) => ({ kind: "set", id: `${id}`, changedAt: 1, value: setOf(1) }));
  const empty = singleFile();
  expect(await loadEverything(empty, { ...file, library })).toEqual(refused("too-many"));
  expect(countsIn(await save(empty))).toEqual(NONE);
});

test("the server checks a game itself, and a loaded one cannot pass for another's", async () => {
  const { file } = await family();
  const { server, join, game } = await serverFixture();
  const [host, guest] = [await join(), await join()];
  const { room, moves } = file.games.find((each) => each.room.settings.match === 2);
  const send = (changes) =>
    guest.ask("everything:import", { part: "games", items: [{ room: { ...room, ...changes }, moves }] });
  for (const changes of [
    { lesson: { code: "BBBB", animal: "owl", phase: "playing" } },
    { seats: room.seats.map((seat) => ({ ...seat, name: "W".repeat(33) })) },
    { settings: { ...room.settings, board: { ...SPRINT, snakes: [[9, 99]] } } },
  ]) {
    expect(await send(changes)).toEqual(refused("bad-request"));
  }

  const real = await game(host, { board: SPRINT });
  await send({ gameId: (await host.watch(real)).view.gameId });
  const [{ code }] = await guest.must("games:list");
  server.die.load(3, 1);
  await guest.roll(code);
  await host.roll(real);
  expect(await host.must("records:player", { key: "name:ann" })).toMatchObject({ wins: 1 });
});

// A sample is never changed or removed: each stands for a file that someone has saved.
test.each(readdirSync("tests/fixtures").filter((name) => name.startsWith("everything-")))(
  "%s loads whole",
  async (name) => {
    const bytes = readFileSync(`tests/fixtures/${name}`);
    const laptop = linkTo(await (await serverFixture()).operator());
    const { added } = await load(laptop, readEverything(bytes));
    expect(Object.values(added)).not.toContain(0);
    const [written, again] = [contents(JSON.parse(`${bytes}`)), contents(await save(laptop))];
    for (const game of Object.values(written.games))
      Object.assign(game, { format: ROOM_FORMAT, updatedAt: expect.any(Number) });
    for (const kept of written.lessons) kept.lesson.format = 2;
    for (const kept of written.lessons)
      kept.answers = numbered(kept.answers, kept.settings.questions, kept.lesson.pupils);
    expect(again).toMatchObject({ ...written, format: HEADER.format });
  },
);
