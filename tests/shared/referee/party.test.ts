import { expect, test } from "vitest";
import { seenByMover } from "../../../shared/party/computer.ts";
import { everythingHandlers } from "../../../shared/protocol/everything/handlers.ts";
import { accept } from "../../../shared/room/result.ts";
import { COMPUTER, human, must, OPEN, refereeFixture, refused } from "./fixture.ts";

const PARTY = { rules: { cards: true } };

/** Ann against Ben or a computer, with these hands. */
async function party(hands, { other = OPEN, settings = {}, bananas = [], squares = [0, 0] } = {}) {
  const fixture = refereeFixture();
  const room = await fixture.game([human("Ann"), other], { ...PARTY, ...settings }, other === OPEN ? ["ben"] : []);
  const cards = { hands, shields: [false, false], bananas };
  await fixture.referee.act(room.code, ({ room }) => accept({ room: { game: { ...room.game, squares, cards } } }));
  const play = (device, card, more = {}) => room.send(device, { type: "play-card", ...room.thisRoll(), card, ...more });
  return { ...fixture, room, play };
}

test("cards set a free start and turn pick off, and questions turn cards off", async () => {
  const fixture = refereeFixture();
  const rulesOf = async (settings) => (await fixture.room([human(), human()], settings)).view().rules;
  expect(await rulesOf({})).toMatchObject({ cards: false });
  expect(await rulesOf({ rules: { cards: true, start: "six", pick: true } })).toMatchObject({
    cards: true,
    start: "free",
    pick: false,
  });
  expect(await rulesOf({ ...PARTY, questions: { kind: "sums", topic: "times", tables: [2] } })).toMatchObject({
    cards: false,
  });
});

test("each game deals two cards each, and the lobby has none", async () => {
  const room = await refereeFixture().game([human(), OPEN], PARTY, ["ben"]);
  expect(room.me("ben")).toMatchObject({
    cards: [{ seat: 1, cards: room.saved().room.game.cards.hands[1] }],
    bananas: [],
  });
  expect(room.view().party).toEqual({ held: [2, 2], shields: [false, false] });
  await room.must("ann", { type: "reset" });
  expect(room.heard("ben", "room:diff").at(-1).changed.party).toBeNull();
  expect(room.me("ben").cards).toEqual([{ seat: 1, cards: [] }]);
});

test("one card is played, by the mover, before the turn's first roll", async () => {
  const { room, play } = await party([["shield", "shield", "nudge"], ["two"]]);
  expect(await play("ben", "two")).toEqual(refused("not-your-turn"));
  expect(await play("ann", "two")).toEqual(refused("bad-card"));
  expect(await play("ann", "nudge", { target: 1, steps: 1 })).toEqual(refused("bad-card"));
  const first = room.thisRoll();
  must(await play("ann", "shield"));
  expect([await play("ann", "shield", first), await play("ann", "shield")]).toEqual([
    refused("stale"),
    refused("stale"),
  ]);
  await room.roll("ann", 3);
  await room.roll("ben", 6);
  expect(await play("ben", "two")).toEqual(refused("stale"));
});

test("Two dice is for the first roll only, and a picked 2 draws", async () => {
  const { room, play } = await party([["two"], ["two"]]);
  await play("ann", "two");
  await room.roll("ann", 6, 3);
  await room.must("ann", { type: "pick", ...room.thisRoll(), index: 0 });
  await room.roll("ann", 5);
  expect(room.view()).toMatchObject({ squares: [11, 0], turn: 1, dice: null });
  await play("ben", "two");
  await room.roll("ben", 5, 2);
  await room.must("ben", { type: "pick", ...room.thisRoll(), index: 1 });
  expect(room.me("ben").cards[0].cards).toHaveLength(1);
});

test("a nudged player is told of their new card at once, and may win by it", async () => {
  const nudge = { target: 1, steps: 1 };
  const snake = await party([["nudge"], []], { squares: [0, 17] });
  await snake.play("ann", "nudge", nudge);
  expect(snake.room.me("ben").cards[0].cards).toHaveLength(1);
  const ladder = await party([["nudge"], []], { squares: [0, 81] });
  await ladder.play("ann", "nudge", nudge);
  expect(ladder.room.view()).toMatchObject({ phase: "over", winner: 1, seats: [{ wins: 0 }, { wins: 1 }] });
});

test("someone who is played for keeps their cards, and a computer plays its own", async () => {
  const { room, clock, die } = await party([["step"], ["step"]], { other: COMPUTER });
  die.load(3);
  await room.must("ann", { type: "roll-for", ...room.thisRoll() });
  await clock.advance(10_000);
  expect(room.saved().moves).toMatchObject([
    { seat: 0, die: 3 },
    { seat: 1, card: "step", to: 38 },
  ]);
  expect(room.saved().room.game.cards.hands).toEqual([["step"], []]);
});

test("a mover's knowledge does not depend on a computer's secrets", async () => {
  const seen = [];
  for (const [card, square] of [
    ["two", 23],
    ["nudge", 57],
  ]) {
    const bananas = [
      { seat: 0, square: 30 },
      { seat: 1, square },
    ];
    const { room } = await party([["step"], [card, card]], { other: COMPUTER, bananas });
    seen.push([seenByMover(room.saved().room.game), await room.arrive("ann")]);
  }
  expect(seen[0]).toEqual(seen[1]);
});

test("Save and Load keep every hand and banana, a computer's too, and loading again adds nothing", async () => {
  const hands = [["step", "two"], ["nudge"]];
  const bananas = [23, 57].map((square, seat) => ({ seat, square }));
  const { referee } = await party(hands, { other: COMPUTER, bananas });
  const handlers = (referee) => everythingHandlers(referee, { device: "ann", isOperator: false });
  const { items } = must(await handlers(referee)["everything:export"]({ part: "games" }));
  const other = refereeFixture();
  const load = async () => must(await handlers(other.referee)["everything:import"]({ part: "games", items }));
  expect([await load(), await load()]).toEqual([{ added: 1 }, { added: 0 }]);
  const loaded = other.at(other.store.soloGames("ann")[0]);
  expect(loaded.saved().room.game.cards).toMatchObject({ hands, bananas });
  expect((await loaded.arrive("ann")).me).toMatchObject({ cards: [{ cards: hands[0] }], bananas: [23] });
});
