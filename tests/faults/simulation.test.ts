import { expect, test } from "vitest";
import { simulate } from "./simulation/simulate.ts";

test("through every kind of fault, devices see only what is saved, games end, and the records add up", async () => {
  const happened = new Set();
  for (let seed = 1; seed <= 40; seed++) for (const what of Object.keys(await simulate(seed))) happened.add(what);
  expect([...happened].sort()).toEqual([
    "answers",
    "answers between turns",
    "answers in lessons",
    "boards chosen on a phone",
    "cards",
    "crashes",
    "delayed messages",
    "dropped messages",
    "failed saves",
    "games finished",
    "interruptions",
    "lost connections",
    "matches left between games",
    "matches won",
    "players gone for good",
    "reloads",
    "repeated messages",
    "teams' questions",
  ]);
});

test("a seed replays exactly", async () => {
  expect(await simulate(7)).toEqual(await simulate(7));
});
