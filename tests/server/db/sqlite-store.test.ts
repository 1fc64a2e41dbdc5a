import { expect, onTestFinished, test } from "vitest";
import { MANY_ROOMS, MOST_NEW_MOVES } from "../../../server/db/move-rows.ts";
import { human, refereeOver, refused, SPRINT } from "../../shared/referee/fixture.ts";
import { sqliteMedium } from "./stores.ts";

const NOT_UTF8 = "CAST(x'7bff7d' AS TEXT)";

function fresh() {
  const medium = sqliteMedium();
  onTestFinished(medium.close);
  return { medium, fixture: refereeOver(medium.open()) };
}

test.each([
  ["bytes that are not text", `UPDATE rooms SET room = ${NOT_UTF8} WHERE`],
  ["a move that is not text", `UPDATE new_moves SET step = ${NOT_UTF8} WHERE`],
  ["a missing move", "DELETE FROM new_moves WHERE roll_no = 1 AND"],
  ["a piece beyond the board", "UPDATE new_moves SET step = json_set(step, '$.game.squares[0]', 101) WHERE"],
  ["a move by a seat that is not there", "UPDATE new_moves SET step = json_set(step, '$.move.seat', 3) WHERE"],
  ["a winner in mid-game", "UPDATE new_moves SET step = json_set(step, '$.game.winner', 0) WHERE"],
  ["a player with no device", "UPDATE rooms SET room = json_remove(room, '$.seats[0].device') WHERE"],
  ["a later format", "UPDATE rooms SET room = json_set(room, '$.format', 999) WHERE"],
])("a room with %s is set aside", async (_, harm) => {
  const { medium, fixture } = fresh();
  const [damaged, sound] = [await fixture.game([human(), human()]), await fixture.game([human(), human()])];
  for (const room of [damaged, sound, damaged, sound]) await room.roll("ann", 2);
  medium.sql(`${harm} code = '${damaged.code}'`);
  const store = medium.open();
  expect([store.load(damaged.code), store.has(damaged.code)]).toEqual([refused("damaged"), true]);
  expect(store.latestRooms(10)).toEqual([sound.saved().room]);
  expect(medium.warnings).toEqual([expect.stringContaining(`Room ${damaged.code} is damaged`)]);
});

/** The next roll is the one that has all the new moves filed. */
const nearlyFull = (medium) =>
  medium.sql(`INSERT INTO new_moves (rowid, code, roll_no, step) VALUES (${MOST_NEW_MOVES - 1}, '', 1, '')`);

test("a game is read whole when some of its moves have been filed, and a reset leaves none behind", async () => {
  const { medium, fixture } = fresh();
  const [one, other] = [await fixture.game([human(), human()]), await fixture.game([human(), human()])];
  await one.roll("ann", 2);
  await other.roll("ann", 5);
  nearlyFull(medium);
  for (const die of [3, 4, 5]) await one.roll("ann", die);
  expect(medium.rows("SELECT roll_no FROM new_moves")).toEqual([{ roll_no: 3 }, { roll_no: 4 }]);
  const dice = (room) =>
    medium
      .open()
      .load(room.code)
      .value.moves.map(({ die }) => die);
  expect([dice(one), dice(other)]).toEqual([[2, 3, 4, 5], [5]]);

  for (const type of ["reset", "start"]) await one.must("ann", { type });
  expect([dice(one), dice(other)]).toEqual([[], [5]]);
});

test.each([
  ["many rooms are filed early", "'room ' || value", 0],
  ["a few rooms wait for a full batch", "'room ' || value % 5", MANY_ROOMS],
])("the new moves of %s", async (_, code, left) => {
  const { medium, fixture } = fresh();
  const room = await fixture.game([human(), human()]);
  const numbers = JSON.stringify([...Array(MANY_ROOMS - 1).keys()]);
  medium.sql(`INSERT INTO new_moves SELECT ${code}, value, '' FROM json_each('${numbers}')`);
  await room.roll("ann", 2);
  expect(medium.rows("SELECT roll_no FROM new_moves")).toHaveLength(left);
  expect(room.saved().moves.map(({ die }) => die)).toEqual([2]);
});

test("a roll that is made again after a commit in doubt replaces the first try, filed or not", async () => {
  const { medium, fixture } = fresh();
  const [room, other] = [await fixture.game([human(), human()]), await fixture.game([human(), human()])];
  await room.arrive("ann");
  const inDoubt = `SELECT code, 2, json_set(step, '$.move.die', 1) FROM new_moves WHERE code = '${room.code}'`;
  await room.roll("ann", 2);
  const second = room.thisRoll();
  medium.sql(`INSERT INTO new_moves ${inDoubt}`);
  fixture.die.load(3);
  await room.must("ann", { type: "roll", ...second });
  const dice = () => room.saved().moves.map(({ die }) => die);
  expect(dice()).toEqual([2, 3]);
  nearlyFull(medium);
  await other.roll("ann", 5);
  expect(dice()).toEqual([2, 3]);
});

async function damagedRecord(columns: string) {
  const { medium, fixture } = fresh();
  const annWins = async () => (await fixture.game([human("Ann"), human("Ben")], { board: SPRINT })).roll("ann", 1);
  await annWins();
  medium.sql(`UPDATE records SET ${columns} WHERE key = 'name:ann'`);
  const scores = () => fixture.store.standings().map(({ name, wins, losses }) => `${name} ${wins}-${losses}`);
  return { medium, annWins, scores };
}

test.each(["standing", "record"])("a player's totals outlive a damaged %s", async (column) => {
  const { annWins, scores } = await damagedRecord(`${column} = ${NOT_UTF8}`);
  expect(scores()).toEqual(["Ann 1-0", "Ben 0-1"]);
  await annWins();
  expect(scores()).toEqual(["Ann 2-0", "Ben 0-2"]);
});

test("a record that is wholly damaged is kept aside, and stops neither the list nor a win", async () => {
  const { medium, annWins, scores } = await damagedRecord("standing = 'ruined', record = 'ruined'");
  expect(scores()).toEqual(["Ben 0-1"]);
  await annWins();
  expect(scores()).toEqual(["Ann 1-0", "Ben 0-2"]);
  expect(medium.rows("SELECT wins, record FROM damaged_records")).toEqual([{ wins: 1, record: "ruined" }]);
  expect(medium.warnings).toEqual([expect.stringContaining('"name:ann" is damaged')]);
});

test("when a commit fails, every roll in it is refused and none is kept", async () => {
  const { medium, fixture } = fresh();
  const rooms = [await fixture.game([human(), human()]), await fixture.game([human(), human()], { board: SPRINT })];
  medium.refuseResults();
  fixture.die.load(2, 1);
  const answers = await Promise.all(rooms.map((room) => room.send("ann", { type: "roll", ...room.thisRoll() })));
  expect(answers).toEqual([refused("not-saved"), refused("not-saved")]);
  expect(rooms.map((room) => room.view().rollNo)).toEqual([0, 0]);
});
