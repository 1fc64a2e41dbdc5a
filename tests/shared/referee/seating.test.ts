import { expect, test } from "vitest";
import { playersAt } from "../../../shared/room/room.ts";
import { COMPUTER, human, OPEN, refereeFixture, refused, SPRINT } from "./fixture.ts";

test("guests take the open seats in order, until the room is full", async () => {
  const room = await refereeFixture().room([OPEN, human("Ann"), OPEN]);
  await room.join("ben", "Ben");
  await room.join("cy", "Cy");
  expect(room.names()).toEqual(["Ben", "Ann", "Cy"]);
  expect(room.me("cy")).toMatchObject({ seats: [2], isHost: false });
  expect(await room.send("di", { type: "sit" })).toEqual(refused("room-full"));
});

test("of two guests who tap Join at once for the last seat, one gets it", async () => {
  const room = await refereeFixture().room([human("Ann"), OPEN]);
  const answers = await Promise.all(["Ben", "Cy"].map((name) => room.send(name, { type: "sit", name })));
  expect(answers).toEqual([{ ok: true, value: { version: 2 } }, refused("room-full")]);
  expect(room.names()).toEqual(["Ann", "Ben"]);
});

test("seats still open at the start go to computers, and nobody sits after it", async () => {
  const room = await refereeFixture().game([human(), OPEN, OPEN, OPEN]);
  expect(room.view().seats.map(({ kind }) => kind)).toEqual(["human", "computer", "computer", "computer"]);
  expect(room.names()).toEqual(["Fox", "Robot", "Bolt", "Gizmo"]);
  expect(await room.send("ben", { type: "sit" })).toEqual(refused("game-under-way"));
});

test("a game needs a human, though not the host", async () => {
  const fixture = refereeFixture();
  expect(await fixture.create("ann", [COMPUTER, COMPUTER])).toEqual(refused("needs-a-human"));
  const room = await fixture.room([OPEN, COMPUTER]);
  expect(await room.send("ann", { type: "start" })).toEqual(refused("needs-a-human"));
  await room.join("ben");
  await room.must("ann", { type: "start" });
  expect(room.me("ann")).toEqual({ seats: [], isHost: true });
});

test("in the lobby a guest can rename and leave, and the seat opens again", async () => {
  const room = await refereeFixture().room([human("Ann"), OPEN]);
  await room.join("ben", "Ben");
  await room.must("ben", { type: "rename", seat: 1, name: "Benny", character: "owl" });
  expect(room.view().seats[1]).toMatchObject({ name: "Benny", character: "owl" });
  expect(await room.send("ben", { type: "rename", seat: 1, character: "fox" })).toEqual(refused("character-taken"));
  expect(await room.send("ben", { type: "rename", seat: 0, name: "X" })).toEqual(refused("not-your-seat"));
  await room.must("ben", { type: "leave" });
  expect(room.view().seats[1].kind).toBe("open");
  expect(room.me("ben").seats).toEqual([]);
});

test("guests keep a seat when the host changes the set-up", async () => {
  const room = await refereeFixture().room([human("Ann"), OPEN]);
  await room.join("ben", "Ben");
  const settings = { rules: { start: "six" } };
  await room.must("ann", { type: "configure", settings, seats: [human("Ann"), COMPUTER, OPEN] });
  expect(room.names()).toEqual(["Ann", "Robot", "Ben"]);
  expect(room.me("ben").seats).toEqual([2]);
  expect(room.view().squares).toEqual([null, null, null]);
});

test("a removed player's seat opens in the lobby", async () => {
  const room = await refereeFixture().room([human("Ann"), OPEN]);
  await room.join("ben", "Ben");
  await room.must("ann", { type: "remove", seat: 1 });
  expect(room.view().seats[1].kind).toBe("open");
});

test("in play a computer takes over a removed player's piece, with no result for the person", async () => {
  const fixture = refereeFixture();
  const room = await fixture.game([human("Ann"), OPEN], { board: SPRINT }, ["ben"]);
  await room.roll("ann", 3);
  await room.roll("ben", 2);
  await room.must("ann", { type: "remove", seat: 1 });
  expect(room.view()).toMatchObject({ squares: [3, 2], seats: [{}, { kind: "computer" }] });
  expect(await room.send("ann", { type: "remove", seat: 0 })).toEqual(refused("needs-a-human"));
  await room.roll("ann", 1, 3);
  await fixture.clock.advance(60_000);
  expect(fixture.store.standings()).toMatchObject([
    { name: "Ann", losses: 1 },
    { name: "Robot", wins: 1 },
  ]);
});

test.each(["سارة", "Zoë", "👨‍👩‍👧", "<b>Al</b>", "__proto__", "W".repeat(20)])(
  "the name %s is kept as typed",
  async (name) => {
    const fixture = refereeFixture();
    const room = await fixture.game([human(name), COMPUTER], { board: SPRINT });
    await room.roll("ann", 1);
    expect(room.names()[0]).toBe(name);
    expect(fixture.store.standings()[0]).toMatchObject({ name, wins: 1 });
  },
);

test("a name with nothing to see gets the character's, and none can reorder a sentence", async () => {
  const room = await refereeFixture().room([human("   "), human("\u200b\u3164"), human("\u202eAl\0\n")]);
  expect(room.view().seats).toMatchObject([
    { name: "Fox", named: false },
    { name: "Frog", named: false },
    { name: "Al" },
  ]);
});

test("twins are told apart, whatever their case", async () => {
  const room = await refereeFixture().room([human("Sam"), human("sam "), OPEN, OPEN]);
  await room.join("ben", "SAM");
  expect(room.names().slice(0, 3)).toEqual(["Sam", "sam 2", "SAM 3"]);
});

test("a name that is too long is refused, and a twin's number never makes one", async () => {
  const longest = "W".repeat(32);
  const room = await refereeFixture().room([human(longest), OPEN]);
  expect(await room.send("ben", { type: "sit", name: `${longest}W` })).toEqual(refused("name-too-long"));
  await room.join("ben", longest);
  expect(room.names()[1]).toBe(`${"W".repeat(30)} 2`);
  await room.must("ann", { type: "configure", seats: room.names().map(human) });
  expect(room.me("ben").seats).toEqual([1]);
});

const namesAt = (room, move: number) => playersAt(room.view(), move).map(({ name }) => name);

async function wonByAnn() {
  const fixture = refereeFixture();
  const room = await fixture.game([human("Ann"), OPEN], { board: SPRINT }, ["ben"]);
  await room.roll("ann", 1);
  return { fixture, room };
}

test("a move keeps who made it after they are removed", async () => {
  const room = await refereeFixture().game([OPEN, human("Ann")], {}, ["ben"]);
  await room.roll("ben", 2);
  await room.must("ann", { type: "remove", seat: 0 });
  expect([namesAt(room, 0), namesAt(room, 1)]).toEqual([
    ["ben", "Ann"],
    ["Robot", "Ann"],
  ]);
});

test("a finished game and the records name the same winner after a rename", async () => {
  const { fixture, room } = await wonByAnn();
  for (const name of ["Annie", "Anna"]) await room.must("ann", { type: "rename", seat: 0, name });
  expect([namesAt(room, 0)[0], fixture.store.standings()[0].name]).toEqual(["Ann", "Ann"]);
  await room.must("ann", { type: "rematch" });
  expect(namesAt(room, 0)[0]).toBe("Anna");
});

test("a guest who leaves after a win frees the seat, and keeps their place in the ending", async () => {
  const { room } = await wonByAnn();
  await room.must("ben", { type: "leave" });
  expect(namesAt(room, 0)).toEqual(["Ann", "ben"]);
  await room.must("ann", { type: "rematch" });
  expect(room.names()).toEqual(["Ann", "Robot"]);
});

test.each([
  ["never joins", false, 1],
  ["comes back for", true, 2],
])("the rematch goes on a guest's record only if they join it: one who %s it", async (_, returns, losses) => {
  const { fixture, room } = await wonByAnn();
  await room.depart("ben");
  await room.must("ann", { type: "rematch" });
  if (returns) await room.arrive("ben");
  fixture.die.load(2);
  await room.must("ann", { type: "roll-for", ...room.thisRoll() });
  await room.roll("ann", 1);
  expect(fixture.store.standings()).toMatchObject([
    { name: "Ann", wins: 2 },
    { name: "ben", losses },
  ]);
});

test.each([
  ["Mary Ann", "Mary  Ann"],
  ["Ann", "Ann\u200b"],
  ["D'Arcy", "D’Arcy"],
])("%s and its look-alike are told apart in a room, and are one record", async (name, alike) => {
  const fixture = refereeFixture();
  expect((await fixture.room([human(name), human(alike)])).names()[1]).toMatch(/ 2$/);
  for (const each of [name, alike])
    await (await fixture.game([human(each), COMPUTER], { board: SPRINT })).roll("ann", 1);
  expect(fixture.store.standings()).toMatchObject([{ wins: 2 }, { computer: true }]);
});

test("computers that fill open seats play at the level of the one that was chosen", async () => {
  const room = await refereeFixture().game([human(), { ...COMPUTER, level: "simple" }, OPEN]);
  expect(room.view().seats.map(({ level }) => level)).toEqual([undefined, "simple", "simple"]);
});
