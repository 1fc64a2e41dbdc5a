import { expect, test } from "vitest";
import { COMPUTER, human, OPEN, refereeFixture, refused, SPRINT } from "./fixture.ts";

const SEVENS = { kind: "sums", topic: "times", tables: [7] };
const PLAIN = { name: "Plain", size: 12, snakes: [], ladders: [] };
const cards = (count: number) => ({
  kind: "set",
  name: "Cards",
  items: Array.from({ length: count }, (_, n) => ({ prompt: `front ${n}`, right: [`back ${n}`], wrong: [] })),
});

const asked = (room, device: string) => room.me(device).questions[0];
const rightAnswer = ({ prompt }) =>
  prompt.startsWith("front") ? prompt.replace("front", "back") : String(7 * Number(prompt.split(" × ")[1]));
function answer(room, device: string, isRight: boolean) {
  const question = asked(room, device);
  return room.must(device, { type: "answer", id: question.id, text: isRight ? rightAnswer(question) : "0" });
}
async function twoDevices(settings = {}) {
  const fixture = refereeFixture();
  return {
    fixture,
    room: await fixture.game([human("Ann"), OPEN], { board: PLAIN, questions: SEVENS, ...settings }, ["ben"]),
  };
}

test("everyone has a question from the start, and nobody rolls before answering", async () => {
  const { room } = await twoDevices();
  expect(asked(room, "ben")).toMatchObject({ seat: 1, prompt: expect.stringMatching(/^7 × \d+$/), options: null });
  expect(await room.send("ann", { type: "roll", ...room.thisRoll() })).toEqual(refused("unanswered"));
  expect(await room.send("ann", { type: "answer", id: asked(room, "ben").id, text: "7" })).toEqual(
    refused("not-your-seat"),
  );
});

test("a right answer earns a pick of two dice, a wrong one shows the answer and rolls one, and each counts once", async () => {
  const { room } = await twoDevices({ rules: { pick: true } });
  const [first, second] = [asked(room, "ann"), asked(room, "ben")];
  expect(await answer(room, "ben", false)).toMatchObject({ right: false, answer: rightAnswer(second) });
  expect(await answer(room, "ann", true)).toMatchObject({ right: true, answer: rightAnswer(first) });
  expect(await room.send("ben", { type: "answer", id: second.id, text: rightAnswer(second) })).toEqual(
    refused("stale"),
  );
  expect(room.me("ann")).toMatchObject({ questions: [], twoDice: [0] });

  await room.roll("ann", 2, 5);
  await room.must("ann", { type: "pick", ...room.thisRoll(), index: 1 });
  await room.roll("ben", 3);
  expect(room.saved().moves.map(({ die, other }) => [die, other])).toEqual([
    [5, 2],
    [3, undefined],
  ]);
  expect(asked(room, "ann").id).not.toBe(first.id);
});

test("a six rolls again with the same dice and no new question", async () => {
  const { room } = await twoDevices();
  await answer(room, "ann", true);
  await room.roll("ann", 6, 6);
  expect(room.me("ann").questions).toEqual([]);
  await room.roll("ann", 1, 2);
  expect(room.view().dice).toEqual([1, 2]);
});

test("someone who is played for rolls one die, and keeps their question unanswered", async () => {
  const { fixture, room } = await twoDevices({ turnTimer: 10 });
  const question = asked(room, "ann");
  await answer(room, "ben", true);
  fixture.die.load(2, 3);
  await fixture.clock.advance(25_000);
  expect(room.saved().moves.map(({ die, other }) => [die, other])).toEqual([
    [2, undefined],
    [3, undefined],
  ]);
  expect(asked(room, "ann")).toEqual(question);
  expect(room.saved().room.seats[0].deck.answers).toEqual([]);
});

test("the same question is there after everyone has left", async () => {
  const { room } = await twoDevices({ questions: cards(9) });
  await answer(room, "ann", false);
  await room.roll("ann", 2);
  const before = [asked(room, "ann"), asked(room, "ben")];
  await Promise.all([room.depart("ann"), room.depart("ben")]);
  expect([(await room.arrive("ann")).me.questions[0], (await room.arrive("ben")).me.questions[0]]).toEqual(before);
});

test("a missed question returns three turns later, and no other repeats until all have been asked", async () => {
  const fixture = refereeFixture();
  const room = await fixture.game([human("Ann"), { ...human("Dad"), topic: null }], {
    board: PLAIN,
    questions: cards(8),
  });
  const prompts = [];
  for (let turn = 0; turn < 9; turn++) {
    prompts.push(asked(room, "ann").prompt);
    await answer(room, "ann", turn > 0);
    await room.roll("ann", ...(turn > 0 ? [1, 1] : [1]));
    await room.roll("ann", 1);
  }
  expect(prompts[3]).toBe(prompts[0]);
  expect(new Set(prompts).size).toBe(8);
});

test("each seat has its own topic, or none", async () => {
  const dots = { kind: "sums", topic: "dots", upTo: 5 };
  const seats = [{ ...human("Tot"), topic: dots }, human("Sis"), { ...human("Dad"), topic: null }];
  const room = await refereeFixture().game(seats, { questions: SEVENS });
  expect(room.me("ann").questions).toMatchObject([
    { seat: 0, topic: "dots" },
    { seat: 1, topic: "times" },
  ]);
  await room.must("ann", { type: "adjust-seat", seat: 0, options: { topic: "room" } });
  expect(asked(room, "ann").topic).toBe("times");
});

test.each([
  ["simple", 0.5],
  ["clever", 0.8],
])("a %s computer has two dice in %s of its turns", async (level, share) => {
  const fixture = refereeFixture();
  const room = await fixture.game(
    [
      { ...COMPUTER, level },
      { ...human(), topic: null },
    ],
    { board: SPRINT, questions: SEVENS, pace: "instant" },
  );
  const games = 300;
  let earned = 0;
  for (let game = 0; game < games; game++) {
    await fixture.clock.advance(1);
    earned += Number(room.saved().moves[0].other !== undefined);
    for (const type of ["reset", "start"]) await room.must("ann", { type });
  }
  expect(Math.abs(earned / games - share)).toBeLessThan(0.09);
});

test("the ending tells each device its own answers, and nobody else's", async () => {
  const { room } = await twoDevices({ board: SPRINT });
  const question = asked(room, "ann");
  await answer(room, "ann", false);
  await room.roll("ann", 1);
  expect(room.me("ann").answers).toEqual([
    { seat: 0, prompt: question.prompt, answer: rightAnswer(question), right: false },
  ]);
  expect(room.me("ben")).toMatchObject({ answers: [], questions: [] });
});

test("a game's answers outlive changes of topic, but not the game", async () => {
  const { room } = await twoDevices({ board: SPRINT });
  const setTopic = (topic) => room.must("ann", { type: "adjust-seat", seat: 0, options: { topic } });
  const question = asked(room, "ann");
  await answer(room, "ann", false);
  await setTopic({ kind: "sums", topic: "dots", upTo: 2 });
  await setTopic(null);
  expect(room.saved().room.seats[0].deck.earlier).toHaveLength(1);
  await room.roll("ann", 1);
  expect(room.me("ann").answers).toEqual([
    { seat: 0, prompt: question.prompt, answer: rightAnswer(question), right: false },
  ]);
  await room.must("ann", { type: "rematch" });
  await answer(room, "ben", false);
  await room.roll("ben", 1);
  expect(room.me("ann").answers).toEqual([]);
});

test("a right answer that refers to other options is reviewed with them", async () => {
  const items = [{ prompt: "Which fly?", right: ["Both A and B"], wrong: ["Bats", "Owls"] }];
  const { room } = await twoDevices({ board: SPRINT, questions: { kind: "set", name: "", items } });
  const shown = { options: ["Bats", "Owls", "Both A and B"], letters: ["A", "B", "C"] };
  expect(asked(room, "ann")).toMatchObject({ input: "choice", ...shown });
  await answer(room, "ann", false);
  await room.roll("ann", 1);
  expect(room.me("ann").answers).toMatchObject([shown]);
});
