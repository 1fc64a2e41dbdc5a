import { expect, it } from "vitest";
import { beats, duration, PACES, type Pace, thinkingMs, walk } from "../../../shared/game/beats.ts";
import { CLASSIC_BOARD as board } from "../../../shared/game/boards.ts";
import { type Game, newGame, play } from "../../../shared/game/game.ts";
import { type RuleChoices, rulesFrom } from "../../../shared/game/rules.ts";

function shown(from: number | null, die: number, choices: RuleChoices = {}, rest: Partial<Game> = {}) {
  const rules = rulesFrom(choices);
  const { move } = play(board, rules, { ...newGame(rules, 2), squares: [from, 14], ...rest }, die);
  const all = beats({ board, rules, pace: "normal" }, move);
  const ms = (pace: Pace) => duration({ board, rules, pace }, move);
  return { all, ms, kinds: all.map(({ kind }) => kind).join(" "), path: walk({ board, rules }, move) };
}

it("walks round the bend and takes no ladder on the way", () => {
  expect(shown(8, 4)).toMatchObject({ path: [9, 10, 11, 12], kinds: "tumble reveal hop hop hop hop settle" });
});

it("walks too high a roll as each finish has it", () => {
  expect(shown(97, 5).path).toEqual([]);
  expect(shown(97, 5, { finish: "bounce" }).path).toEqual([98, 99, 100, 99, 98]);
  expect(shown(97, 5, { finish: "past" }).path).toEqual([98, 99, 100]);
});

it("hops first, then climbs or slides, then bumps", () => {
  expect(shown(15, 1).kinds).toBe("tumble reveal hop slide settle");
  expect(shown(2, 2, { bump: true }).all.slice(2, -1)).toMatchObject([
    { kind: "hop", seat: 0, from: 2, to: 3, count: 1 },
    { kind: "hop", seat: 0, from: 3, to: 4, count: 2 },
    { kind: "climb", seat: 0, from: 4, to: 14 },
    { kind: "bump", seat: 1, from: 14, to: 0 },
  ]);
});

it("shows why a piece stands still", () => {
  expect(shown(null, 3, { start: "six" }).kinds).toBe("tumble reveal locked settle");
  expect(shown(null, 6, { start: "six" }).kinds).toBe("tumble reveal unlock settle");
  expect(shown(99, 3).kinds).toBe("tumble reveal overshoot settle");
  expect(shown(12, 6, { threeSixes: true }, { sixes: 2 }).kinds).toBe("tumble reveal third-six settle");
});

it("does not tumble dice again that were shown for a pick", () => {
  expect(shown(10, 1, { pick: true }, { dice: [1, 2] }).kinds).toBe("reveal hop settle");
  expect(shown(10, 1, { pick: true }, { dice: [1, 1] }).kinds).toBe("tumble reveal hop settle");
});

it("lasts as long as its beats, less at each faster pace, and no time at the instant one", () => {
  const { all, ms } = shown(0, 4);
  expect(ms("normal")).toBe(all.reduce((total, beat) => total + beat.ms, 0));
  for (const lengths of [PACES.map(ms), PACES.map(thinkingMs)]) {
    expect(lengths).toEqual([...new Set(lengths)].sort((a, b) => b - a));
    expect(lengths.at(-1)).toBe(0);
  }
});
