import { describe, expect, test } from "vitest";
import { observable } from "../../../../../client/browser/observable.ts";
import { Playback } from "../../../../../client/screens/room/playback/playback.ts";
import { duration } from "../../../../../shared/game/beats.ts";
import { newGame, play } from "../../../../../shared/game/game.ts";
import { DEFAULT_SETTINGS } from "../../../../../shared/room/settings.ts";
import { fakeClock } from "../../../../support/clock.ts";

/** A game of two on the classic board, seen from the device of seat 0. */
function watching({ pace = "normal", rules = {}, squares = [0, 0], ...wishes } = {}) {
  const settings = { ...DEFAULT_SETTINGS, pace, rules: { ...DEFAULT_SETTINGS.rules, ...rules } };
  const manner = { hidden: false, reducedMotion: false, counting: [], spoken: [], ...wishes };
  const clock = fakeClock();
  const uncounted = observable(null);
  let game = { ...newGame(settings.rules, 2), squares };
  let moves = [];
  const room = () => ({ view: { ...settings, ...game }, moves, me: { seats: [0] } });
  const playback = new Playback(room(), clock, () => manner, uncounted);
  const frames = [];
  playback.frame.subscribe((frame) => frames.push(frame));
  const follow = () => playback.follow(room());
  return {
    playback,
    clock,
    manner,
    frames,
    follow,
    async reloaded() {
      playback.stop();
      const again = new Playback(room(), clock, () => manner, uncounted);
      again.follow(room());
      await clock.advance(60_000);
      return again;
    },
    shown: () => playback.frame.get(),
    truth: () => game,
    beats: (kind) => frames.flatMap(({ beat }) => (beat?.kind === kind ? [beat] : [])),
    length: (at = pace) => moves.reduce((sum, move) => sum + duration({ ...settings, pace: at }, move), 0),
    roll(...faces) {
      for (const face of faces) {
        const next = play(settings.board, settings.rules, game, face);
        game = next.game;
        moves = [...moves, next.move];
        follow();
      }
    },
    place(squares) {
      game = { ...game, squares };
      follow();
    },
    throwDice(dice) {
      game = { ...game, dice };
      follow();
    },
  };
}

describe("one move", () => {
  test("is a tumble, the face, a hop for each square and the jump, and lasts as long as the Referee waits", async () => {
    const screen = watching({ squares: [1, 0] });
    screen.roll(3);
    await screen.clock.advance(screen.length() - 1);
    expect(screen.shown().moves).toEqual([]);
    await screen.clock.advance(1);
    expect(screen.frames.map(({ beat, game }) => [beat?.kind, game.squares[0]])).toEqual([
      ["tumble", 1],
      ["reveal", 1],
      ["hop", 2],
      ["hop", 3],
      ["hop", 4],
      ["climb", 14],
      ["settle", 14],
      [undefined, 14],
    ]);
    expect(screen.shown().game).toEqual(screen.truth());
    expect(screen.clock.pending()).toBe(0);
  });

  test("gives away neither the face, the log's line nor the winner before its time", async () => {
    const screen = watching({ squares: [78, 0] });
    screen.roll(2);
    expect(screen.shown().face).not.toBe(2);
    await screen.clock.advance(screen.length());
    const last = screen.frames.pop();
    for (const { game, moves } of screen.frames) expect([game.winner, game.rollNo, moves]).toEqual([null, 0, []]);
    expect(last).toMatchObject({ face: 2, game: { winner: 0, squares: [100, 0] }, moves: [{ to: 100 }] });
  });

  test("sends a bumped piece back only after the mover has landed on it", async () => {
    const screen = watching({ rules: { bump: true }, squares: [10, 12] });
    screen.roll(2);
    await screen.clock.advance(screen.length());
    const positions = new Set(screen.frames.map(({ game }) => String(game.squares)));
    expect([...positions]).toEqual(["10,12", "11,12", "12,12", "12,0"]);
  });

  test("changes the player's card only once the piece has arrived", async () => {
    const screen = watching({ squares: [1, 0] });
    screen.roll(3);
    await screen.clock.advance(screen.length());
    expect(screen.frames.map(({ arrived }) => arrived[0])).toEqual([1, 1, 1, 1, 1, 1, 14, 14]);
  });

  test("is not started again by other news of the room", async () => {
    const screen = watching();
    screen.roll(2);
    await screen.clock.advance(100);
    screen.follow();
    await screen.clock.advance(screen.length() - 100);
    expect(screen.beats("tumble")).toHaveLength(1);
    expect(screen.shown().game).toEqual(screen.truth());
  });

  test("shows two dice to pick from only after their tumble, and does not tumble again for the pick", async () => {
    const screen = watching({ rules: { pick: true } });
    screen.throwDice([2, 5]);
    expect(screen.shown().game.dice).toBeNull();
    await screen.clock.advance(screen.shown().beat.ms);
    expect(screen.shown().game.dice).toEqual([2, 5]);
    screen.roll(5);
    await screen.clock.advance(screen.length());
    expect(screen.beats("tumble")).toHaveLength(1);
    expect(screen.shown().game).toEqual(screen.truth());
  });

  test("takes the fast pace when motion is reduced", async () => {
    const screen = watching({ pace: "calm", reducedMotion: true });
    screen.roll(5);
    await screen.clock.advance(screen.length("fast"));
    expect(screen.shown().game).toEqual(screen.truth());
  });

  test("hops slowly enough for a voice to count, for this device's own piece alone", async () => {
    const screen = watching({ spoken: [0] });
    screen.roll(2, 2);
    await screen.clock.advance(2 * screen.length());
    const [mine, , theirs] = screen.beats("hop");
    expect(mine.ms).toBeGreaterThanOrEqual(2 * theirs.ms);
  });
});

describe("a screen that falls behind", () => {
  test("hurries through every move, in order", async () => {
    const screen = watching();
    screen.roll(2, 3, 5, 2);
    await screen.clock.advance(screen.length() * 0.7);
    expect(screen.beats("reveal").map(({ die }) => die)).toEqual([2, 3, 5, 2]);
    expect(screen.shown().game).toEqual(screen.truth());
  });

  test.each([
    ["far behind", {}, [2, 2, 3, 3, 2, 2, 3]],
    ["hidden", { hidden: true }, [5]],
    ["at the instant pace", { pace: "instant" }, [5]],
  ])("skips to the present when it is %s", (_, options, faces) => {
    const screen = watching(options);
    screen.roll(...faces);
    expect(screen.shown()).toMatchObject({ game: screen.truth(), beat: null, face: faces[faces.length - 1] });
    expect(screen.shown().moves).toHaveLength(faces.length);
    expect(screen.clock.pending()).toBe(0);
  });

  test("drops the move that it was showing when its tab is hidden", () => {
    const screen = watching();
    screen.roll(5);
    screen.manner.hidden = true;
    screen.follow();
    expect(screen.shown()).toMatchObject({ game: screen.truth(), beat: null });
    expect(screen.clock.pending()).toBe(0);
  });
});

describe("counting", () => {
  test("holds the child's piece until the square is found, however far the others have gone", async () => {
    const screen = watching({ counting: [0] });
    screen.roll(3, 6, 6, 6, 6, 6, 6, 6, 2);
    await screen.clock.advance(60_000);
    expect(screen.shown()).toMatchObject({ face: 3, counting: { landed: 3 }, game: { squares: [0, 0] } });
    screen.playback.counted();
    screen.playback.counted();
    await screen.clock.advance(screen.length());
    expect(screen.beats("hop").filter(({ seat }) => seat === 0)).toHaveLength(3);
    expect(screen.shown()).toMatchObject({ counting: null, game: screen.truth() });
  });

  test("follows the game, and asks for no count, once the child has been rolled for", async () => {
    const screen = watching({ counting: [0] });
    screen.roll(3, 2);
    await screen.clock.advance(60_000);
    screen.roll(2);
    await screen.clock.advance(screen.length());
    expect(screen.shown()).toMatchObject({ counting: null, game: screen.truth() });
    screen.roll(3, 2);
    await screen.clock.advance(60_000);
    expect(screen.shown().counting).toMatchObject({ seat: 0, from: 5 });
  });

  test("is asked for again after a reload or a locked phone, until it is done", async () => {
    const screen = watching({ counting: [0] });
    screen.roll(3, 2);
    const waiting = { counting: { landed: 3 }, game: { squares: [0, 0] } };
    for (const hidden of [true, false]) {
      screen.manner.hidden = hidden;
      screen.follow();
    }
    await screen.clock.advance(60_000);
    expect(screen.shown()).toMatchObject(waiting);
    const again = await screen.reloaded();
    expect(again.frame.get()).toMatchObject(waiting);
    again.counted();
    expect((await screen.reloaded()).frame.get()).toMatchObject({ counting: null, game: screen.truth() });
  });

  test("asks nothing when the piece stays where it is", async () => {
    const screen = watching({ counting: [0], squares: [99, 0] });
    screen.roll(3);
    await screen.clock.advance(screen.length());
    expect(screen.shown().moves).toHaveLength(1);
  });

  test("lets go of a waiting move when it is switched off", async () => {
    const screen = watching({ counting: [0] });
    screen.roll(3);
    await screen.clock.advance(60_000);
    screen.manner.counting = [];
    screen.follow();
    expect(screen.shown()).toMatchObject({ counting: null, game: screen.truth() });
  });
});

test("a playback that is stopped leaves no timer and draws nothing more", async () => {
  const screen = watching();
  screen.roll(5, 2);
  await screen.clock.advance(700);
  screen.playback.stop();
  const drawn = screen.frames.length;
  expect(screen.clock.pending()).toBe(0);
  await screen.clock.advance(60_000);
  expect(screen.frames).toHaveLength(drawn);
});

test("a piece that is placed with no move is shown there, once the move under way has ended", async () => {
  const screen = watching();
  screen.roll(2);
  screen.place([2, 40]);
  expect(screen.shown().game.squares).toEqual([0, 0]);
  await screen.clock.advance(screen.length());
  expect(screen.shown().arrived).toEqual([2, 40]);
});

test("a placed piece is counted from where it stands, also after a reload", async () => {
  const screen = watching({ counting: [0] });
  screen.roll(2, 3);
  await screen.clock.advance(60_000);
  screen.playback.counted();
  screen.place([40, 3]);
  screen.roll(1);
  await screen.clock.advance(60_000);
  const counting = { game: { squares: [40, 3] }, counting: { from: 40 } };
  expect(screen.shown()).toMatchObject(counting);
  expect((await screen.reloaded()).frame.get()).toMatchObject(counting);
});
