import { describe, expect, onTestFinished, test } from "vitest";
import { seededRandom } from "../../../shared/game/random.ts";
import { Room } from "../../../shared/room/room.ts";
import { viewOf } from "../../../shared/room/view.ts";
import { takePartyStep } from "../../shared/party/commands.ts";
import { COMPUTER, human, must, OPEN, refereeOver, refused, SPRINT } from "../../shared/referee/fixture.ts";
import { STORES } from "./stores.ts";

describe.each(STORES)("the $name store", ({ medium: newMedium }) => {
  function fresh() {
    const medium = newMedium();
    onTestFinished(medium.close);
    return { medium, fixture: refereeOver(medium.open()) };
  }
  const codes = (rooms) => rooms.map(({ code }) => code);

  test("knows nothing at first", () => {
    const { store } = fresh().fixture;
    expect(store.load("BDGT")).toEqual(refused("no-such-room"));
    expect([store.has("BDGT"), store.codeFor("ann", "1"), store.record("name:ann")]).toEqual([
      false,
      undefined,
      undefined,
    ]);
    expect([store.unfinished("ann"), store.standings()]).toEqual([[], []]);
  });

  test("gives back, after every step of two games, exactly what the players saw", async () => {
    const { medium, fixture } = fresh();
    const rules = { start: "one-or-six", finish: "bounce", pick: true, bump: true, threeSixes: true };
    const board = { name: "", size: 5, snakes: [[20, 3]], ladders: [[4, 17]] };
    const room = await fixture.game([human("سارة"), human("👨‍👩‍👧")], { board, rules });
    const reader = medium.open();
    for (let games = 0; games < 2; ) {
      const { view, moves, version } = await room.arrive("ann");
      const saved = must(reader.load(room.code));
      expect([viewOf(saved.room), saved.moves, saved.room.version]).toEqual([view, moves, version]);
      if (view.phase === "over") games++;
      const next = view.phase === "over" ? "rematch" : view.dice ? "pick" : "roll";
      await room.must("ann", { type: next, ...room.thisRoll(), index: 0 });
    }
  });

  test("keeps hands, shields and bananas through a crash after every step of a Party game", async () => {
    const { medium, fixture } = fresh();
    let room = await fixture.game([human(), human()], { rules: { cards: true } });
    const random = seededRandom(3);
    let bananas = 0;
    for (let step = 0; room.view().phase !== "over"; step++) {
      await takePartyStep(room, "ann", random);
      const { view, moves, me } = await room.arrive("ann");
      room = refereeOver(medium.open(), step).at(room.code);
      expect(await room.arrive("ann")).toMatchObject({ view, moves, me });
      bananas += me.bananas.length;
    }
    expect(bananas).toBeGreaterThan(0);
  });

  test("keeps whichever field a move changes", async () => {
    const { medium, fixture } = fresh();
    const questions = { kind: "sums", topic: "times", tables: [2] };
    const played = await fixture.game([human(), human()], { teams: true, questions });
    await played.must("ann", { type: "mark", id: played.saved().room.quiz.deck.question.id, right: [] });
    await played.roll("ann", 2);
    let { room, moves } = played.saved();
    const changes = {
      host: "ben",
      settings: { ...room.settings, pace: "calm" },
      seats: room.seats.map((seat) => ({ ...seat, wins: 3 })),
      first: 1,
      formerPlayers: [{ seat: 0, until: 1, player: room.seats[1] }],
      lastRound: true,
      playedMs: 5,
      updatedAt: 7,
      twoDice: true,
      removed: ["cy"],
      lesson: { code: "BDGT", animal: "fox", phase: "playing" },
      formerWins: 2,
      quiz: { ...room.quiz, step: "marked", marks: [[0, [1]]] },
      phase: "paused",
    };
    // A new field of a room needs a line above.
    const others = ["format", "code", "gameId", "version", "game"];
    expect([...Object.keys(changes), ...others].sort()).toEqual(Object.keys(Room.shape).sort());
    for (const [field, value] of Object.entries(changes)) {
      const before = room;
      room = { ...room, [field]: value, version: room.version + 1, game: { ...room.game, rollNo: moves.length + 1 } };
      moves = [...moves, moves[0]];
      await fixture.store.save({ room, before, move: moves[0] });
      expect(must(medium.open().load(room.code)), field).toEqual({ room, moves });
    }
  });

  test("holds a set once, for as long as a room or the library names it", async () => {
    const { medium, fixture } = fresh();
    const setOf = (prompt) => ({ kind: "set", name: "Quiz", items: [{ prompt, right: ["a"], wrong: ["b"] }] });
    const put = (changedAt, prompt) =>
      medium.library().put("ann", { kind: "set", id: "q", changedAt, value: setOf(prompt) });
    await put(1, "Old?");
    const game = await fixture.game([human(), human()], { questions: setOf("Old?") });
    const lobby = await fixture.room([human(), OPEN], { questions: setOf("Old?") });
    expect(medium.setCount()).toBe(1);
    await put(2, "New?");
    await lobby.must("ann", { type: "configure", settings: { questions: setOf("Other?") } });
    expect(medium.setCount()).toBe(3);
    expect(must(medium.open().load(game.code)).room.settings.questions).toEqual(setOf("Old?"));
    await lobby.must("ann", { type: "configure", settings: { questions: setOf("New?") } });
    await game.must("ann", { type: "delete" });
    await medium.library().delete("ann", "set", "q");
    expect(medium.setCount()).toBe(1);
    expect(must(medium.open().load(lobby.code)).room.settings.questions).toEqual(setOf("New?"));
    await lobby.must("ann", { type: "configure", settings: { questions: null } });
    expect(medium.setCount()).toBe(0);
  });

  test("finds a room by the request that made it, for that device alone", async () => {
    const { medium, fixture } = fresh();
    const plan = { requestId: "a\0b", seats: [human(), COMPUTER] };
    const { code } = must(await fixture.referee.create({ device: "ann", isOperator: false }, plan));
    await fixture.at(code).must("ann", { type: "start" });
    const store = medium.open();
    expect(store.codeFor("ann", "a\0b")).toBe(code);
    expect([store.codeFor("ann", "a\0c"), store.codeFor("ben", "a\0b")]).toEqual([undefined, undefined]);
  });

  test("lists a device's games under way, the last played first", async () => {
    const { medium, fixture } = fresh();
    const hosted = await fixture.game([OPEN, OPEN], {}, ["ben", "cy"]);
    await fixture.clock.advance(1000);
    const paused = await fixture.game([human(), OPEN], {}, ["ben"]);
    await paused.must("ann", { type: "pause" });
    await fixture.room([human(), OPEN]);
    await (await fixture.game([human(), COMPUTER], { board: SPRINT })).roll("ann", 1);
    expect(codes(fixture.store.unfinished("ann"))).toEqual(codes([paused, hosted]));

    await fixture.clock.advance(1000);
    await hosted.roll("ben", 2);
    await paused.must("ann", { type: "remove", seat: 1 });
    await fixture.clock.advance(1000);
    await hosted.roll("cy", 3);
    const store = medium.open();
    expect(codes(store.unfinished("ann"))).toEqual(codes([hosted, paused]));
    expect(store.unfinished("ben")).toMatchObject([{ code: hosted.code, game: { squares: [2, 3] } }]);
  });

  test("deletes a room and keeps its results", async () => {
    const { medium, fixture } = fresh();
    const room = await fixture.game([human("Ann"), COMPUTER], { board: SPRINT });
    await room.roll("ann", 1);
    await room.must("ann", { type: "rematch" });
    await room.must("ann", { type: "delete" });
    const store = medium.open();
    expect([store.load(room.code), store.has(room.code)]).toEqual([refused("no-such-room"), false]);
    expect(store.unfinished("ann")).toEqual([]);
    expect(store.record("name:ann")).toMatchObject({ wins: 1 });
  });

  test("ranks people by wins and then by fewest losses, with the computers after them", async () => {
    const { medium, fixture } = fresh();
    const win = async (...seats) => {
      await fixture.clock.advance(1000);
      await (await fixture.game(seats, { board: SPRINT })).roll("ann", 1);
    };
    await win(human("Ann"), COMPUTER);
    await win(human("Cy"), human("Ann"));
    await win(human("Ben"), human("Di"));
    await win(human("Ben"), human("Di"));
    const store = medium.open();
    expect(store.standings().map(({ name }) => name)).toEqual(["Ben", "Cy", "Ann", "Di", "Robot"]);
    expect(store.standings(1).map(({ name }) => name)).toEqual(["Ben", "Robot"]);
    expect(store.record("name:ann")).toMatchObject({
      streak: 0,
      bestStreak: 1,
      rivals: [{ name: "Cy" }, { name: "Robot" }],
    });
  });

  test("counts a result once, though it is saved twice", async () => {
    const { fixture } = fresh();
    const room = await fixture.game([human("Ann"), COMPUTER], { board: SPRINT });
    const save = fixture.store.save.bind(fixture.store);
    // A store may ignore the repeat or refuse it.
    fixture.store.save = (change) => save(change).then(() => save(change).catch(() => {}));
    await room.roll("ann", 1);
    expect(fixture.store.record("name:ann")).toMatchObject({ wins: 1 });
    expect(room.saved().moves).toHaveLength(1);
  });

  test("keeps a winning roll and its result together, or neither", async () => {
    const { medium, fixture } = fresh();
    const room = await fixture.game([human("Ann"), COMPUTER], { board: SPRINT });
    const before = room.saved();
    medium.refuseResults();
    fixture.die.load(1);
    expect(await room.send("ann", { type: "roll", ...room.thisRoll() })).toEqual(refused("not-saved"));
    for (const store of [fixture.store, medium.open()]) {
      expect([must(store.load(room.code)), store.standings()]).toEqual([before, []]);
    }
    medium.acceptResults();
    await room.roll("ann", 1);
    expect(medium.open().record("name:ann")).toMatchObject({ wins: 1 });
  });

  test("sets a damaged room aside with one message, keeps it, and opens the others", async () => {
    const { medium, fixture } = fresh();
    const [damaged, sound] = [await fixture.game([human(), human()]), await fixture.game([human(), human()])];
    medium.damage(damaged.code);
    const later = refereeOver(medium.open(), 2);
    expect(later.store.load(damaged.code)).toEqual(refused("damaged"));
    expect(codes(later.store.unfinished("ann"))).toEqual([sound.code]);
    await later.at(sound.code).roll("ann", 2);
    expect((await later.at(damaged.code).send("ann", { type: "reset" })).ok).toBe(false);
    expect(medium.warnings).toHaveLength(1);
    expect(medium.holds("ruined")).toBe(true);
  });
});
