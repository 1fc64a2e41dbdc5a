import { expect, test } from "vitest";
import { seededRandom } from "../../../shared/game/random.ts";
import { REQUESTS } from "../../../shared/protocol/messages.ts";
import { partyCommand } from "../../shared/party/commands.ts";
import { jpeg } from "../../support/pictures.ts";
import { human, OPEN, serverFixture, setOf } from "./fixture.ts";

/** Every request that only reads, with every choice that it has. */
const READS = Object.keys(REQUESTS).filter((name) =>
  /:(watch|list|get|room|rooms|export|names|oversee|report|missed)$/.test(name),
);
const CHOICES = [
  { kind: "set", part: "games", hosted: true },
  { kind: "board", part: "results" },
  { kind: "class", part: "lessons" },
];

/** Every object anywhere in a message. */
const objectsIn = (value) =>
  value && typeof value === "object" ? [value, ...Object.values(value).flatMap(objectsIn)] : [];

/** The device, with all that it is sent from now on, taken from the wire. */
function tapped(device) {
  const sent = [];
  device.socket.io.engine.on("packet", ({ data }) => {
    const start = data?.indexOf("[") ?? -1;
    if (start >= 0) sent.push(JSON.parse(data.slice(start)));
  });
  const readAll = (codes: string[]) =>
    Promise.all(
      codes.flatMap((code) =>
        READS.flatMap((name) => CHOICES.map((choice) => device.ask(name, { code, id: "quiz", ...choice }))),
      ),
    );
  return { ...device, sent, readAll };
}

/** Answers that a device could tell from its messages: any that is outside a question's shuffled options. */
function answersIn(sent): string[] {
  const options = objectsIn(sent).filter((each) => each.prompt && each.options && each.id);
  for (const question of options)
    expect(
      Object.keys(question)
        .filter((key) => key !== "extra" && key !== "picture")
        .sort(),
    ).toEqual(["id", "input", "options", "prompt", "seat"]);
  const rest = JSON.stringify(sent, (key, value) => (key === "options" ? undefined : value));
  return [...new Set(rest.match(/(right|wrong) \d+/g))].sort();
}

test("in a room, no role is sent an answer but those to the questions that it has answered", async () => {
  const { server, clock, join, operator } = await serverFixture();
  const [host, guest, watcher, stranger] = (await Promise.all([join(), join(), join(), join()])).map(tapped);
  const boss = tapped(await operator());
  const everyone = [host, guest, watcher, stranger, boss];
  // The host's own library is theirs to read, so the set that the others try for is on another device.
  const author = await join();
  await author.must("library:put", { kind: "set", id: "quiz", changedAt: 1, value: setOf(20) });

  const questions = setOf(20);
  for (const [number, item] of questions.items.entries()) item.picture = { id: jpeg(number).id, description: "A map" };
  const code = await host.create([human("Ann"), OPEN], { questions });
  await guest.command(code, { type: "sit" });
  const look = async () => {
    await clock.advance(1000);
    for (const device of everyone) await device.readAll([device === stranger ? "BBBB" : code]);
  };
  await look();
  await host.command(code, { type: "start" });
  await look();

  const revealed = new Map([
    [host, []],
    [guest, []],
  ]);
  for (const player of [host, guest, host, guest]) {
    const [{ id, prompt }] = (await player.watch(code)).me.questions;
    const number = /\d+/.exec(prompt)[0];
    await player.must("room:command", { code, command: { type: "answer", id, text: `wrong ${number}` } });
    revealed.get(player).push(`right ${number}`);
    server.die.load(2);
    expect((await player.roll(code)).ok).toBe(true);
    await look();
  }
  await host.command(code, { type: "last-round" });
  await look();

  for (const device of everyone) expect(answersIn(device.sent)).toEqual([...new Set(revealed.get(device))].sort());
  for (const device of [watcher, stranger, boss]) expect(JSON.stringify(device.sent)).not.toContain("Question");
  const seesPictures = ({ sent }) => questions.items.some(({ picture }) => JSON.stringify(sent).includes(picture.id));
  expect(everyone.filter(seesPictures)).toEqual([host, guest]);
});

const TYPED = { ...setOf(20), items: setOf(20).items.map((item) => ({ ...item, typed: true })) };

test.each([
  ["choice", setOf(20)],
  ["text", TYPED],
])(
  "in a lesson, no pupil or stranger is sent another's answer, or that of their next question (%s)",
  async (input, questions) => {
    const { join, operator } = await serverFixture();
    const teacher = await operator();
    const [sam, kim, stranger] = (await Promise.all([join(), join(), join()])).map(tapped);
    const settings = { questions };
    const { code } = await teacher.must("lesson:create", { requestId: "one", settings, minutes: 10 });
    for (const pupil of [sam, kim]) await pupil.must("lesson:join", { code });
    await teacher.must("lesson:command", { code, command: { type: "start" } });
    const { room } = await sam.must("lesson:watch", { code });
    for (const device of [sam, kim, stranger]) await device.readAll([code, room]);

    const [{ id, prompt }] = (await sam.watch(room)).me.questions;
    await sam.must("room:command", { code: room, command: { type: "answer", id, text: "no idea" } });
    for (const device of [sam, kim, stranger]) await device.readAll([code, room]);
    const options = input === "text" ? null : expect.any(Array);
    expect((await sam.watch(room)).me.questions).toMatchObject([{ input, options, extra: true }]);
    expect([sam, kim, stranger].map(({ sent }) => answersIn(sent))).toEqual([
      [`right ${/\d+/.exec(prompt)[0]}`],
      [],
      [],
    ]);
  },
);

test.each([
  [{ kind: "sums", topic: "time", step: 5 }, /(?<="| )\d+:\d\d(?="| )/g],
  [{ kind: "sums", topic: "fractions", upTo: 12 }, /(?<="| )\d+\/\d+(?="| )/g],
])("in %j, a drawing's answer is spelt only for one who has answered, or once revealed", async (questions, shape) => {
  const { join, operator } = await serverFixture();
  const [host, guest, watcher, screen] = (await Promise.all([join(), join(), join(), join()])).map(tapped);
  const everyone = [host, guest, watcher, screen, tapped(await operator())];
  const code = await host.create([human("Ann"), OPEN], { questions });
  const teams = await screen.create([human("Red"), human("Blue")], { questions, teams: true });
  await guest.command(code, { type: "sit" });
  await host.command(code, { type: "start" });
  await screen.command(teams, { type: "start" });
  async function spelt() {
    for (const device of everyone) await device.readAll([code, teams]);
    const rest = ({ sent }) => JSON.stringify(sent, (key, value) => (key === "options" ? undefined : value));
    return everyone.map((device) => [...new Set(rest(device).match(shape))]);
  }
  expect(await spelt()).toEqual([[], [], [], [], []]);

  const [question] = (await host.watch(code)).me.questions;
  expect(Object.keys(question).sort()).toEqual(["id", "input", "options", "prompt", "seat", "topic"]);
  await host.must("room:command", { code, command: { type: "answer", id: question.id, text: "no idea" } });
  expect(await spelt()).toEqual([[expect.toBeOneOf(question.options)], [], [], [], []]);

  const { asked } = (await screen.watch(teams)).view;
  await screen.command(teams, { type: "reveal", id: asked.id });
  expect((await spelt())[2]).toEqual([expect.toBeOneOf(asked.options)]);
});

test("in Party, no role is sent another's cards or bananas", async () => {
  const { server, clock, join, operator } = await serverFixture();
  const [tv, ann, ben, watcher, stranger] = (await Promise.all([join(), join(), join(), join(), join()])).map(tapped);
  const everyone = [tv, ann, ben, watcher, stranger, tapped(await operator())];
  const code = await tv.create([OPEN, OPEN, OPEN], { rules: { cards: true }, tv: true });
  for (const player of [ann, ben]) await player.command(code, { type: "sit" });
  for (const device of everyone) if (device !== stranger) await device.watch(code);
  await ann.command(code, { type: "start" });

  const random = seededRandom(1);
  const hidden = [[], []];
  for (let step = 0; hidden.some((squares) => squares.length === 0) || step < 60; step++) {
    await clock.advance(1000);
    const saved = server.running.referee.store.load(code).value;
    const { phase, game } = saved.room;
    const command = phase === "over" ? { type: "rematch" } : partyCommand(saved, random);
    if (command.square) hidden[game.turn]?.push(command.square);
    await (phase === "over" ? ann : [ann, ben][game.turn])?.must("room:command", { code, command });
    if (step % 20 === 19 || command.square)
      for (const device of everyone) await device.readAll([device === stranger ? "BBBB" : code]);
  }

  for (const device of everyone) {
    const seat = [ann, ben].indexOf(device);
    const objects = objectsIn(device.sent);
    const own = objects.filter((each) => "isHost" in each && Array.isArray(each.cards));
    const hands = own.flatMap(({ cards }) => cards);
    expect(new Set(hands.map((hand) => hand.seat))).toEqual(new Set(seat < 0 ? [] : [seat]));
    expect(new Set(own.flatMap(({ bananas }) => bananas))).toEqual(new Set(hidden[seat]));
    for (const { seat, card, ...move } of objects.filter((each) => each.card === "banana"))
      expect(move).toEqual({ die: 0, from: move.to, landed: move.to, to: move.to });
    // Beyond its own `me`, a card is named only by the move that played it, or by a nudge's effect.
    const rest = JSON.stringify(device.sent, (key, value) =>
      own.includes(value) || key === "card" || key === "kind" ? undefined : value,
    );
    expect(rest).not.toMatch(/"(step|two|shield|nudge|bananas?|hands|square|seed)"/);
  }
}, 60_000);

test("a turn with a set of 500 writes and sends no more than with a set of 10", async () => {
  async function costOfTurns(count: number) {
    const { server, join, game } = await serverFixture();
    const host = await join();
    const code = await game(host, { questions: setOf(count, 200), pace: "instant" });
    const { database } = server.running.referee.store;
    const bytes = { written: 0, sent: 0 };
    for (const method of ["run", "append"]) {
      const write = database[method].bind(database);
      database[method] = (sql, ...values) => {
        bytes.written += values.join("").length;
        return write(sql, ...values);
      };
    }
    host.socket.io.engine.on("packet", ({ data = "" }) => {
      bytes.sent += data.length;
    });
    for (let turn = 0; turn < 6; turn++) {
      const { view, me } = await host.watch(code);
      const { id } = me.questions.find(({ seat }) => seat === view.turn);
      await host.must("room:command", { code, command: { type: "answer", id, text: "no idea" } });
      server.die.load(2);
      expect((await host.roll(code)).ok).toBe(true);
    }
    return bytes;
  }
  const [few, many] = [await costOfTurns(10), await costOfTurns(500)];
  expect(Math.min(few.written, few.sent)).toBeGreaterThan(1000);
  // Only the numbers of the questions are longer.
  expect(many.written).toBeLessThan(few.written * 1.03);
  expect(many.sent).toBeLessThan(few.sent * 1.03);
});
