import fc from "fast-check";
import { expect, test } from "vitest";
import { awardsOf } from "../../../shared/game/awards.ts";
import { beats } from "../../../shared/game/beats.ts";
import { BOARDS, CLASSIC_BOARD } from "../../../shared/game/boards.ts";
import { history, Move } from "../../../shared/game/game.ts";
import { seededRandom } from "../../../shared/game/random.ts";
import { reconciled, rulesFrom } from "../../../shared/game/rules.ts";
import { CARD_AWARDS, publicCards } from "../../../shared/party/record.ts";
import { anyRules } from "../game/any-rules.ts";
import { PLAYERS, playOut, simulate } from "./simulate.ts";

const classicBoard = (cards: boolean) => ({ board: CLASSIC_BOARD, rules: rulesFrom({ cards }) });

test("with four, Party takes no more turns than Classic, each plays five cards, and no seat wins over 29%", () => {
  const classic = simulate(classicBoard(false), Array(4).fill("only rolls"), 2000);
  simulate(classicBoard(true), Array(4).fill("clever"), 2000).forEach(({ turns, cards, wins }, seat) => {
    expect(turns).toBeLessThanOrEqual(classic[seat].turns);
    expect(cards).toBeGreaterThanOrEqual(5);
    expect(wins).toBeLessThanOrEqual(0.29);
  });
}, 120_000);

test("playing cards well beats playing them at random, even going second", () => {
  expect(simulate(classicBoard(true), ["simple", "clever"], 300)[1].wins).toBeGreaterThan(0.7);
}, 60_000);

test("a game ends on every board with every mix of house rules", () => {
  const random = seededRandom(1);
  for (const board of BOARDS)
    for (const finish of ["exact", "bounce", "past"])
      for (let mix = 0; mix < 8; mix++) {
        const rules = rulesFrom({
          cards: true,
          finish,
          sixRollsAgain: !!(mix & 1),
          threeSixes: !!(mix & 2),
          bump: !!(mix & 4),
        });
        const players = Array.from({ length: 2 + random(3) }, () => Object.keys(PLAYERS)[random(3)]);
        expect(playOut({ board, rules }, players, random).winner).not.toBeNull();
      }
}, 60_000);

test("every game replays from its record, on the screen too", () => {
  const players = fc.array(fc.constantFrom(...Object.keys(PLAYERS)), { minLength: 2, maxLength: 4 });
  fc.assert(
    fc.property(fc.constantFrom(...BOARDS), anyRules, players, fc.nat(), (board, house, seats, seed) => {
      const rules = reconciled({ ...house, cards: true }, false);
      const { games, moves } = playOut({ board, rules }, seats, seededRandom(seed));
      const record = JSON.parse(JSON.stringify(moves)).map((move) => Move.parse(move));
      expect(history(rules, games.at(-1), record)).toEqual(games.map(({ cards: _secret, ...game }) => game));
      expect(games.map((_, count) => publicCards(seats.length, record.slice(0, count)))).toEqual(
        games.map(({ cards }) => ({ held: cards.hands.map((hand) => hand.length), shields: cards.shields })),
      );

      const awards = awardsOf(games, record, [], CARD_AWARDS);
      expect(new Set(awards.map(({ kind }) => kind)).size).toBe(seats.length);

      const shown = seats.map(() => 0);
      const shownAfter = record.map((move) => {
        for (const beat of beats({ board, rules, pace: "normal" }, move)) {
          if (!("to" in beat)) continue;
          if (beat.from !== shown[beat.seat]) throw new Error(`A piece leaps in ${JSON.stringify(move)}`);
          shown[beat.seat] = beat.to;
        }
        return [...shown];
      });
      expect(shownAfter).toEqual(games.slice(1).map(({ squares }) => squares));
    }),
    { numRuns: 150, seed: 29 },
  );
}, 60_000);
