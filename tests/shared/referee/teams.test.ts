import { expect, test } from "vitest";
import { checked } from "../../../shared/protocol/everything/portable.ts";
import { COMPUTER, human, OPEN, refereeFixture, refereeOver, refused, SPRINT } from "./fixture.ts";

const PLAIN = { name: "Plain", size: 12, snakes: [], ladders: [] };
const items = Array.from({ length: 8 }, (_, n) => ({ prompt: `front ${n}`, right: [`back ${n}`], wrong: ["no"] }));
const SET = { kind: "set", name: "Cards", items };

async function teams(count: number, settings = {}) {
  const fixture = refereeFixture();
  const seats = Array.from({ length: count }, () => human());
  const room = await fixture.game(seats, { board: PLAIN, questions: SET, teams: true, ...settings });
  /** As a page that has followed every diff has it. */
  const shown = () => Object.assign({}, ...room.heard("ann", "room:diff").map(({ changed }) => changed));
  const send = (type: string, fields = {}) => room.must("ann", { type, id: shown().asked.id, ...fields });
  async function round(right: number[]) {
    const { prompt } = shown().asked;
    await send("reveal");
    await send("mark", { right });
    for (let turn = 0; turn < count; turn++)
      await room.roll("ann", ...(right.includes(room.view().turn) ? [1, 1] : [1]));
    return prompt;
  }
  return { fixture, room, shown, send, round };
}

test("teams need questions, and every seat on the host's device", async () => {
  const { create } = refereeFixture();
  expect(await create("ann", [human(), human()], { teams: true })).toEqual(refused("bad-request"));
  for (const other of [OPEN, COMPUTER]) {
    expect(await create("ann", [human(), other], { teams: true, questions: SET })).toEqual(refused("bad-request"));
  }
});

test("nobody is sent the answer before Reveal, and only the host reveals", async () => {
  const questions = { ...SET, items: [{ prompt: "Say it", right: ["secret"], wrong: [] }] };
  const { room, shown, send } = await teams(2, { questions });
  const seen = [await room.arrive("ben"), shown(), room.me("ann")];
  expect(JSON.stringify(seen)).not.toContain("secret");
  expect(room.me("ann").questions).toEqual([]);
  expect(await room.send("ben", { type: "reveal", id: shown().asked.id })).toEqual(refused("not-host"));
  await send("reveal");
  expect(room.heard("ben", "room:diff").at(-1).changed.asked).toMatchObject({ prompt: "Say it", answer: "secret" });
});

test("nobody rolls, or is rolled for, before the marking", async () => {
  const { fixture, room, send } = await teams(2, { turnTimer: 5 });
  await send("reveal");
  for (const type of ["roll", "roll-for"]) {
    expect(await room.send("ann", { type, ...room.thisRoll() })).toEqual(refused("unanswered"));
  }
  await fixture.clock.advance(60_000);
  expect(room.view().rollNo).toBe(0);
});

test("a slip is corrected until the dice, a right team has two all turn, and the next question follows the last team", async () => {
  const { room, shown, send } = await teams(3);
  const { id } = shown().asked;
  await send("reveal");
  await send("mark", { right: [1] });
  expect(shown()).toMatchObject({ asked: null, marked: { id, right: [1] } });
  await room.must("ann", { type: "mark", id, right: [2, 0] });
  expect(room.me("ann").twoDice).toEqual([0, 2]);

  await room.roll("ann", 6, 2);
  expect(await room.send("ann", { type: "mark", id, right: [] })).toEqual(refused("stale"));
  await room.must("ann", { type: "pick", ...room.thisRoll(), index: 0 });
  await room.roll("ann", 3, 3);
  await room.roll("ann", 4);
  expect([shown().asked, shown().marked, room.me("ann").twoDice]).toEqual([null, null, [2]]);
  await room.roll("ann", 5, 5);
  expect(room.saved().moves.map(({ die, other }) => [die, other])).toEqual([
    [6, 2],
    [3, 3],
    [4, undefined],
    [5, 5],
  ]);
  expect(shown().asked.id).not.toBe(id);
  expect(shown().asked.answer).toBeUndefined();
});

test("only a question that most teams missed comes back before all have been asked", async () => {
  const { shown, send, round } = await teams(4);
  const skipped = shown().asked.prompt;
  await send("skip");
  const prompts = [await round([0]), await round([0, 1])];
  while (prompts.length < 8) prompts.push(await round([0, 1, 2, 3]));
  expect(prompts[3]).toBe(prompts[0]);
  expect(new Set([skipped, ...prompts]).size).toBe(8);
});

test("a restart finds the same question at the same step", async () => {
  const { fixture, room, shown, send } = await teams(2);
  await send("reveal");
  const { view } = await refereeOver(fixture.store, 2).at(room.code).arrive("ann");
  expect(view.asked).toEqual(shown().asked);
});

test("a saved game is damaged if its question is missing, or not in its set", async () => {
  const { room, moves } = (await teams(2)).room.saved();
  const { quiz } = room;
  const check = (quiz) => checked("games", { room: { ...room, quiz }, moves });
  expect(check(quiz)).toMatchObject({ room: { quiz } });
  const asking = (question) => ({ ...quiz, deck: { ...quiz.deck, question } });
  const faulty = [undefined, asking(null), asking({ ...quiz.deck.question, item: 8 }), { ...quiz, marks: [[8, []]] }];
  expect(faulty.map(check)).toEqual(Array(4).fill("damaged"));
});

test("the ending tells only the host what each team missed, keeps no record, and a rematch goes on through the deck", async () => {
  const { fixture, room, shown, send, round } = await teams(2, { board: { ...SPRINT, ladders: [[20, 24]] } });
  const first = await round([1]);
  await room.must("ann", { type: "last-round" });
  const second = await round([0, 1]);
  expect([room.view().phase, shown().asked]).toEqual(["over", null]);
  const { answers, missed } = room.me("ann");
  expect(answers.filter(({ right }) => !right)).toMatchObject([{ seat: 0, prompt: first }]);
  expect(missed).toEqual(items.filter(({ prompt }) => prompt === first));
  expect((await room.arrive("ben")).me.missed).toBeUndefined();
  expect(fixture.store.standings(10)).toEqual([]);

  await room.must("ann", { type: "rematch" });
  expect([first, second]).not.toContain(shown().asked.prompt);
  await send("mark", { right: [] });
  await room.roll("ann", 1);
  expect(shown().asked).toBeNull();
  await room.roll("ann", 1);
  expect(shown().asked).not.toBeNull();
});
