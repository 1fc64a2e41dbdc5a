import { unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { databaseFile } from "../../../server/db/data-folder.ts";
import { copyDatabase } from "../../../server/db/database-file.ts";
import { LAST_ROUND_MS } from "../../../server/lesson/live-lesson.ts";
import { UNUSED_PICTURE_MS } from "../../../shared/protocol/pictures.ts";
import { LARGEST_PICTURE_BYTES, MOST_PICTURES } from "../../../shared/questions/sources.ts";
import { linkTo } from "../../shared/protocol/everything/backends.ts";
import { contentsOf, loadFile, savedBytes } from "../../support/everything.ts";
import { jpeg, setWith } from "../../support/pictures.ts";
import { tempFolder } from "../../support/server.ts";
import { newLesson, pupilOn } from "../lesson/pupils.ts";
import { PAIR, refused, serverFixture, times } from "./fixture.ts";

const PICTURES = times(5, jpeg);
const inLibrary = (pictures, changedAt = 1) => ({ kind: "set", id: "animals", changedAt, value: setWith(pictures) });

async function withPictures() {
  const fixture = await serverFixture();
  const teacher = await fixture.operator();
  for (const { data } of PICTURES) await teacher.must("picture:put", { data });
  return { ...fixture, teacher };
}

test("a picture is kept once under its hash, served only by that, and is in a backup", async () => {
  const { server, join, http, disk } = await serverFixture();
  const { bytes, id, data } = jpeg(1, LARGEST_PICTURE_BYTES);
  for (const device of [await join(), await join()]) expect(await device.must("picture:put", { data })).toEqual({ id });
  expect(disk.all("SELECT id FROM pictures")).toHaveLength(1);
  for (const path of ["", "/", `/${id.slice(0, 63)}`, `/${jpeg(2).id}`])
    expect((await http(`/pictures${path}`)).status).toBe(404);

  const folder = tempFolder();
  copyDatabase(databaseFile(server.dataDir), databaseFile(folder.path));
  await server.restart({ dataDir: folder.path });
  const { headers, body } = await http(`/pictures/${id}`);
  expect(headers).toMatchObject({ "content-type": "image/jpeg", "x-content-type-options": "nosniff" });
  expect(body.equals(bytes)).toBe(true);
  await server.stop();
  folder.remove();
});

test("what is no JPEG, too large, one too many or past the disk's limit is refused", async () => {
  const device = await (await serverFixture()).join();
  for (const data of ["", "not base 64!", btoa("<svg/>"), jpeg(1).bytes.toString("base64", 0, 50)])
    expect(await device.ask("picture:put", { data })).toEqual(refused("bad-request"));
  const { data } = jpeg(1, LARGEST_PICTURE_BYTES + 1);
  expect(await device.ask("picture:put", { data })).toEqual(refused("too-big"));
  await device.must("library:put", inLibrary(times(MOST_PICTURES, jpeg)));
  expect(await device.ask("library:put", inLibrary(times(MOST_PICTURES + 1, jpeg), 2))).toEqual(refused("too-big"));

  const full = await (await serverFixture({ limits: { storedBytes: 1 } })).join();
  expect(await full.ask("picture:put", { data: jpeg(1).data })).toEqual(refused("too-many"));
});

test("a picture stays while a set, a game or a lesson names it, and for a week after", async () => {
  const { server, teacher, game, disk } = await withPictures();
  const { pictures, database } = server.running.referee.store;
  const [listed, played, taught, editedOut] = PICTURES;
  async function keptAfter(ms: number) {
    await pictures.dropUnused(Date.now() + ms);
    return PICTURES.filter(({ id }) => disk.one("SELECT 1 FROM pictures WHERE id = ?", id));
  }
  await teacher.must("library:put", inLibrary([listed, editedOut]));
  const code = await game(teacher, { questions: setWith([played, listed]) });
  await teacher.must("lesson:create", { requestId: "one", settings: { questions: setWith([taught]) }, minutes: 10 });
  expect(await keptAfter(0)).toEqual(PICTURES);

  database.run("UPDATE pictures SET used_at = 0");
  await teacher.must("library:put", inLibrary([listed], 2));
  expect(await keptAfter(0)).toEqual([listed, played, taught, editedOut]);
  expect(await keptAfter(2 * UNUSED_PICTURE_MS)).toEqual([listed, played, taught]);
  await teacher.command(code, { type: "delete" });
  expect(await keptAfter(2 * UNUSED_PICTURE_MS)).toEqual([listed, taught]);
});

test("a player is told of each picture a question early, and cards with one prompt lend their answers", async () => {
  const { server, teacher, game } = await withPictures();
  const code = await game(teacher, { questions: setWith(PICTURES), pace: "instant" });
  const told = new Set();
  for (let turn = 0; turn < 16; turn++) {
    const { view, me } = await teacher.watch(code);
    const { id, picture, options } = me.questions.find(({ seat }) => seat === view.turn);
    expect(options).toHaveLength(4);
    if (turn >= 2) expect(told).toContain(picture.id);
    for (const each of me.pictures) told.add(each);
    expect(me.pictures.length).toBeLessThanOrEqual(4);
    await teacher.must("room:command", { code, command: { type: "answer", id, text: "no idea" } });
    server.die.load(1);
    await teacher.roll(code);
  }
});

const MANY = setWith(times(50, jpeg));

test("a player is told of their first picture in the lobby", async () => {
  const { teacher } = await withPictures();
  const code = await teacher.create(PAIR, { questions: MANY });
  const { pictures } = (await teacher.watch(code)).me;
  await teacher.command(code, { type: "start" });
  const { questions } = (await teacher.watch(code)).me;
  expect(pictures).toEqual([...new Set(questions.map(({ picture }) => picture.id))]);
});

test("a pupil is told of their first picture while the class gathers, be it new or once missed", async () => {
  const { teacher, join } = await withPictures();
  await teacher.must("library:put", {
    kind: "class",
    id: "a",
    changedAt: 1,
    value: { name: "", names: ["Ann", "Ben"] },
  });
  const firsts = [];
  for (const _ of "ab") {
    const { code, send } = await newLesson(teacher, { questions: MANY }, { classId: "a" });
    const ann = await pupilOn(await join(), code, "Ann");
    const { pictures } = await ann.update();
    await send("start");
    expect(pictures).toEqual([(await ann.table()).me.questions[0].picture.id]);
    await ann.answer(false);
    firsts.push(pictures);
  }
  expect(firsts[1]).toEqual(firsts[0]);
});

test("the teams' screen is sent the next round's picture", async () => {
  const { server, teacher, game } = await withPictures();
  const code = await game(teacher, { questions: setWith(PICTURES), teams: true, pace: "instant" });
  for (let round = 0; round < 3; round++) {
    const { asked } = (await teacher.watch(code)).view;
    if (round > 0) expect(teacher.heard("room:me").at(-1).pictures[0]).toBe(asked.picture.id);
    await teacher.command(code, { type: "reveal", id: asked.id });
    await teacher.command(code, { type: "mark", id: asked.id, right: [] });
    server.die.load(2, 2);
    for (const _ of "ab") await teacher.roll(code);
  }
});

test("Save everything carries the pictures of sets, games and lessons, and one that is missing stops nothing", async () => {
  const { clock, teacher, game } = await withPictures();
  await teacher.must("library:put", inLibrary([PICTURES[0], PICTURES[1], jpeg(99)]));
  await game(teacher, { questions: setWith(PICTURES.slice(1, 3)) });
  const settings = { questions: setWith([PICTURES[3]]) };
  const { code } = await teacher.must("lesson:create", { requestId: "one", settings, minutes: 10 });
  await teacher.must("lesson:join", { code });
  for (const type of ["start", "finish"]) await teacher.must("lesson:command", { code, command: { type } });
  await clock.advance(LAST_ROUND_MS);
  await expect.poll(async () => (await teacher.must("lesson:watch", { code })).phase).toBe("over");
  const file = await savedBytes(linkTo(teacher));

  const there = await (await serverFixture()).operator();
  expect((await loadFile(linkTo(there), file)).value.added).toMatchObject({ set: 1, games: 1, lessons: 1 });
  const arrived = await Promise.all(PICTURES.map(({ id }) => there.must("picture:get", { id })));
  expect(arrived).toEqual([...PICTURES.slice(0, 4).map(({ data }) => data), null]);

  const swapped = { ...unzipSync(file), [`pictures/${PICTURES[0].id}.jpg`]: PICTURES[1].bytes };
  expect(await contentsOf(zipSync(swapped))).toBe("damaged");
});
