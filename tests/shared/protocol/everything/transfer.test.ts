import { readdirSync, readFileSync } from "node:fs";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { LAST_ROUND_MS } from "../../../../server/lesson/live-lesson.ts";
import { numbered } from "../../../../shared/lesson/answers.ts";
import { MOST_KEPT } from "../../../../shared/library/kinds.ts";
import { HEADER } from "../../../../shared/protocol/everything/archive.ts";
import { readEverything } from "../../../../shared/protocol/everything/file.ts";
import { LARGEST_FILE_BYTES, LARGEST_ITEM_BYTES } from "../../../../shared/protocol/everything/limits.ts";
import { ROOM_FORMAT } from "../../../../shared/room/room.ts";
import { OPEN, serverFixture, setOf, times } from "../../../server/socket/fixture.ts";
import { contentsOf, loadFile, savedBytes } from "../../../support/everything.ts";
import { COMPUTER, human, must, refused, SPRINT } from "../../referee/fixture.ts";
import { linkTo, singleFile } from "./backends.ts";

const NONE = { results: 0, games: 0, board: 0, set: 0, class: 0, lessons: 0 };
const FAMILY = { ...NONE, results: 3, games: 2, board: 1, set: 1 };

const bytesOf = (value) => Buffer.from(typeof value === "string" ? value : JSON.stringify(value));
const save = async (link) => contentsOf(await savedBytes(link));
const load = async (link, file) => must(await loadFile(link, file));
const countsOf = async (link) => (await readEverything(await savedBytes(link))).counts;
const loaded = (added, skipped = NONE) => ({ added, skipped, keptBoth: [], differing: [], ended: 0 });

/** A room gets a new code wherever it is loaded. */
const contents = ({ games, lessons, library, ...rest }) => ({
  ...rest,
  library: library.map(({ history: _, ...item }) => item),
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
  expect(await countsOf(home)).toEqual(FAMILY);
  let carried = await savedBytes(home);
  const servers = [linkTo(await (await serverFixture()).operator()), linkTo(await (await serverFixture()).operator())];
  for (const next of [...servers, singleFile(2)]) {
    expect(await load(next, carried)).toEqual(loaded(FAMILY));
    expect((await load(next, carried)).added).toEqual(NONE);
    carried = await savedBytes(next);
    expect(contents(await contentsOf(carried))).toEqual(contents(file));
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
  const rival = await save(otherwise);
  const { seats, updatedAt } = rival.games.find(({ room }) => room.settings.match === 2).room;
  const differing = [{ what: "games", names: seats.map(({ name }) => name), at: updatedAt }];
  expect(await load(home, rival)).toEqual({ ...loaded(NONE), differing });
  expect(home.store.has(plain.code)).toBe(false);
  expect(contents(await save(home))).toEqual(contents(await save(further)));
});

test("Load names a game that ended otherwise in the file", async () => {
  const { home, file } = await family();
  const laptop = linkTo(await (await serverFixture()).operator());
  await load(laptop, file);
  const changed = file.results[1];
  changed.winner = 1 - changed.winner;
  const differing = [{ what: "results", names: changed.players.map(({ name }) => name), at: changed.at }];
  for (const here of [home, laptop]) expect((await load(here, file)).differing).toEqual(differing);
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
  expect(await load(guest, file)).toEqual(loaded({ ...FAMILY, results: 0 }, { ...NONE, results: 3 }));
  await load(linkTo(await operator()), file);
  const shared = await guest.create([human("Ann"), OPEN]);
  await (await join()).command(shared, { type: "sit" });
  await guest.command(shared, { type: "start" });
  expect(await countsOf(guest)).toEqual({ ...FAMILY, results: 0 });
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

  const file = await savedBytes(teacher);
  const next = linkTo(await (await serverFixture()).operator());
  const both = { ...NONE, class: 1, lessons: 1 };
  expect((await load(next, file)).added).toEqual(both);
  expect((await load(next, file)).added).toEqual(NONE);
  const [moved] = await next.must("lesson:list");
  const { pupils, questions } = await teacher.must("lesson:report", { code });
  expect(pupils).toMatchObject([{ name: "Sam", answered: 1 }]);
  expect(await next.must("lesson:report", moved)).toMatchObject({ pupils, questions });
  expect(await load(singleFile(), file)).toEqual(loaded(NONE, both));
});

test("a JSON file that is damaged, newer, oversized or another kind is refused with its cause", async () => {
  const { file } = await family();
  const text = JSON.stringify(file);
  const spoilt = (from, to) => contentsOf(bytesOf(text.replace(from, to)));
  expect(await contentsOf(bytesOf(text.slice(0, -10)))).toBe("damaged");
  expect(await spoilt('"rollNo":2', '"rollNo":3')).toBe("damaged");
  expect(await spoilt('"winner":0', '"winner":3')).toBe("damaged");
  expect(await spoilt('"format":2', '"format":3')).toBe("newer");
  for (const length of [33, 5000])
    expect(await spoilt('"name":"Zoë"', `"name":"${"W".repeat(length)}"`)).toBe("long-name");
  for (const at of [/"at":\d+/, /"changedAt":\d+/, /"updatedAt":\d+/]) {
    for (const date of [-1, 9e15]) expect(await spoilt(at, (field) => field.replace(/\d+/, date))).toBe("bad-date");
  }
  expect(await contentsOf(bytesOf(text.padEnd(LARGEST_ITEM_BYTES + 1)))).toBe("oversized");
  for (const other of ["", "null", "Snakes: 16-6", SPRINT]) expect(await contentsOf(bytesOf(other))).toBe("foreign");
  for (const encoding of ["utf8", "utf16le"]) {
    const retyped = `\ufeff${JSON.stringify(file, null, 1).replaceAll("\n", "\r\n")}`;
    expect(await contentsOf(Buffer.from(retyped, encoding))).toEqual(file);
  }
});

test("an archive holds each set once, and is refused with its cause if any of it is changed", async () => {
  const { home, file } = await family();
  const bytes = await savedBytes(home);
  const entries = Object.entries(unzipSync(bytes));
  const repacked = (change) => contentsOf(zipSync(Object.fromEntries(entries.flatMap(change))));
  const edited = (from, to) => repacked(([name, entry]) => [[name, strToU8(strFromU8(entry).replace(from, to))]]);
  expect(entries.filter(([, entry]) => strFromU8(entry).includes("Question 29"))).toHaveLength(1);
  expect(await repacked(([name, entry]) => [[`folder/${name}`, entry]])).toEqual(file);

  expect(await contentsOf(bytes.subarray(0, -30))).toBe("damaged");
  for (const lost of ["sets", "results"])
    expect(await repacked((each) => (each[0].startsWith(lost) ? [] : [each]))).toBe("damaged");
  expect(await edited("Question 29", "Question 92")).toBe("damaged");
  expect(await edited('"name":"Quiz"', `"name":"${"W".repeat(5000)}"`)).toBe("long-name");
  expect(await edited(/"at":\d+/, '"at":1e20')).toBe("bad-date");
  expect(await edited('"format":2,"entries"', '"format":3,"entries"')).toBe("newer");
  expect(await contentsOf(zipSync({ "sheet.xml": strToU8("<a/>") }))).toBe("foreign");
  expect(await contentsOf(new Uint8Array(LARGEST_FILE_BYTES + 1))).toBe("oversized");
  const bomb = zipSync({ ...unzipSync(bytes), "sets/0.json": new Uint8Array(LARGEST_ITEM_BYTES + 1) }, { level: 1 });
  expect(await contentsOf(bomb)).toBe("oversized");
});

test("a set that gained questions here and a name elsewhere is kept both ways, once, and Load says so", async () => {
  const [here, elsewhere] = [singleFile(), singleFile(2)];
  const put = (link, changedAt, value) => link.request("library:put", { kind: "set", id: "quiz", changedAt, value });
  const sets = async (link) => must(await link.request("library:list", { kind: "set" })).map(({ value }) => value);
  await put(here, 1, setOf(2));
  const first = await savedBytes(here);
  await load(elsewhere, first);
  await put(here, 2, setOf(5));
  await put(elsewhere, 3, { ...setOf(2), name: "Renamed" });
  const file = await savedBytes(elsewhere);
  expect(await load(here, file)).toMatchObject({ added: { set: 1 }, keptBoth: ["Renamed"] });
  for (const again of [file, first]) expect(await load(here, again)).toEqual(loaded(NONE));
  await load(elsewhere, await savedBytes(here));
  const both = [
    { name: "Quiz", count: 5 },
    { name: "Renamed", count: 2 },
  ];
  expect([await sets(here), (await sets(elsewhere)).reverse()]).toEqual([both, both]);
});

test("a game that was finished elsewhere ends here, and has one result even if it is finished twice", async () => {
  const [home, late, away] = [singleFile(), singleFile(2), singleFile(3)];
  const room = await home.room([human("Zoë"), human("Ben")], { board: SPRINT }, "here");
  await room.must("here", { type: "start" });
  const games = async (link) => must(await link.request("games:list", {}));
  for (const link of [late, away]) {
    await load(link, await savedBytes(home));
    await link.at((await games(link))[0].code).roll("here", 1);
  }
  const file = await savedBytes(away);
  expect(await load(home, file)).toMatchObject({ added: { results: 1 }, ended: 1 });
  expect(await load(late, file)).toEqual(loaded(NONE));
  for (const link of [home, late]) {
    expect([await games(link), (await countsOf(link)).results]).toEqual([[], 1]);
  }
});

test("a match is carried between its games, and is not brought back once it has gone on", async () => {
  const [home, away] = [singleFile(), singleFile(2)];
  const room = await home.room([human("Zoë"), human("Ben")], { board: SPRINT, match: 2 }, "here");
  await room.must("here", { type: "start" });
  await room.roll("here", 1);
  const file = await savedBytes(home);
  expect((await load(away, file)).added).toEqual({ ...NONE, games: 1, results: 1 });
  const [{ code, view }] = must(await away.request("games:list", {}));
  expect(view.seats[0].score).toBe(1);
  await away.at(code).must("here", { type: "rematch" });
  for (const face of [2, 1]) await away.at(code).roll("here", face);
  expect((await load(away, file)).added).toEqual(NONE);
  expect(await load(home, await savedBytes(away))).toMatchObject({ added: { results: 1 }, ended: 1 });
});

test("a file with more than the library holds changes nothing", async () => {
  const { file } = await family();
  const library = times(MOST_KEPT.set + 1, (id) => ({ kind: "set", id: `${id}`, changedAt: 1, value: setOf(1) }));
  const empty = singleFile();
  expect(await loadFile(empty, { ...file, library })).toEqual(refused("too-many"));
  expect(await countsOf(empty)).toEqual(NONE);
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
  expect(await host.must("records:list")).toMatchObject([{ name: "Ann", wins: 1 }, { name: "Ben" }]);
});

// A sample is never changed or removed: each stands for a file that someone has saved.
test.each(readdirSync("tests/fixtures").filter((name) => name.startsWith("everything-")))(
  "%s loads whole",
  async (name) => {
    const bytes = readFileSync(`tests/fixtures/${name}`);
    const laptop = linkTo(await (await serverFixture()).operator());
    const { added } = await load(laptop, bytes);
    expect(Object.values(added)).not.toContain(0);
    const [written, again] = [
      contents(name.endsWith(".json") ? JSON.parse(`${bytes}`) : await contentsOf(bytes)),
      contents(await save(laptop)),
    ];
    for (const game of Object.values(written.games))
      Object.assign(game, { format: ROOM_FORMAT, updatedAt: expect.any(Number) });
    for (const kept of written.lessons) kept.lesson.format = 2;
    for (const kept of written.lessons)
      kept.answers = numbered(kept.answers, kept.settings.questions, kept.lesson.pupils);
    expect(again).toMatchObject({ ...written, format: HEADER.format });
  },
);
