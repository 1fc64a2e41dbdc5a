import { expect, onTestFinished, test } from "vitest";
import { human, refereeOver, refused, SPRINT } from "../shared/room/table.ts";
import { sqliteMedium } from "./stores.ts";

const NOT_UTF8 = "CAST(x'7bff7d' AS TEXT)";

function fresh() {
  const medium = sqliteMedium();
  onTestFinished(medium.close);
  return { medium, club: refereeOver(medium.open()) };
}

test.each([
  ["bytes that are not text", `UPDATE rooms SET room = ${NOT_UTF8} WHERE`],
  ["a move that is not text", `UPDATE moves SET step = ${NOT_UTF8} WHERE`],
  ["a missing move", "DELETE FROM moves WHERE roll_no = 1 AND"],
  ["a piece beyond the board", "UPDATE moves SET step = json_set(step, '$.game.squares[0]', 101) WHERE"],
  ["a move by a seat that is not there", "UPDATE moves SET step = json_set(step, '$.move.seat', 3) WHERE"],
  ["a winner in mid-game", "UPDATE moves SET step = json_set(step, '$.game.winner', 0) WHERE"],
  ["a player with no device", "UPDATE rooms SET room = json_remove(room, '$.seats[0].device') WHERE"],
  ["a later format", "UPDATE rooms SET room = json_set(room, '$.format', 999) WHERE"],
])("a room with %s is set aside", async (_, harm) => {
  const { medium, club } = fresh();
  const [damaged, sound] = [await club.game([human(), human()]), await club.game([human(), human()])];
  for (const room of [damaged, sound, damaged, sound]) await room.roll("ann", 2);
  medium.sql(`${harm} code = '${damaged.code}'`);
  const store = medium.open();
  expect([store.load(damaged.code), store.has(damaged.code)]).toEqual([refused("damaged"), true]);
  expect(store.latestRooms(10)).toEqual([sound.saved().room]);
  expect(medium.warnings).toEqual([expect.stringContaining(`Room ${damaged.code} is damaged`)]);
});

async function damagedRecord(columns: string) {
  const { medium, club } = fresh();
  const annWins = async () => (await club.game([human("Ann"), human("Ben")], { board: SPRINT })).roll("ann", 1);
  await annWins();
  medium.sql(`UPDATE records SET ${columns} WHERE key = 'name:ann'`);
  const scores = () => club.store.standings().map(({ name, wins, losses }) => `${name} ${wins}-${losses}`);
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
  const { medium, club } = fresh();
  const rooms = [await club.game([human(), human()]), await club.game([human(), human()], { board: SPRINT })];
  medium.refuseResults();
  club.die.load(2, 1);
  const answers = await Promise.all(rooms.map((room) => room.send("ann", { type: "roll", ...room.thisRoll() })));
  expect(answers).toEqual([refused("not-saved"), refused("not-saved")]);
  expect(rooms.map((room) => room.view().rollNo)).toEqual([0, 0]);
});
