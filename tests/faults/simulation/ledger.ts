import assert from "node:assert/strict";
import { history, newGame, play } from "../../../shared/game/game.ts";
import { publicCards } from "../../../shared/party/record.ts";
import { quizView } from "../../../shared/referee/quiz-view.ts";
import { viewOf } from "../../../shared/room/view.ts";
import { positions } from "../../shared/game/simulate.ts";

export const shownOf = (room) => JSON.parse(JSON.stringify({ ...viewOf(room), ...quizView(room) }));

/** An account, kept apart from the store, of all that reached the disk. It holds everyone to the promise. */
export class Ledger {
  /** For each room, its view, moves, questions, marked answer, cards and quiz at every version. */
  readonly rooms = new Map<string, { view; moves; questions; answered; cards; quiz }[]>();
  readonly broken: unknown[] = [];
  readonly lessonAnswers: { pupil: string; right: boolean }[] = [];
  lessonGames = 0;
  matchesWon = 0;
  /** For each room, the winning seat of each game of its present match, less any whose player has gone. */
  private readonly matches = new Map<string, number[]>();
  private readonly scores = new Map<string, { wins: number; losses: number }>();
  private readonly accepted = new Set<string>();

  latest(code: string) {
    const versions = this.rooms.get(code);
    return { version: versions.length, ...versions.at(-1) };
  }

  written({ room, move, answer }) {
    const versions = this.rooms.get(room.code) ?? [];
    this.rooms.set(room.code, versions);
    this.check(() => assert.equal(room.version, versions.length + 1, "A version was skipped or written twice."));
    const before = versions.at(-1);
    const earlier = before?.view.gameId === room.gameId ? before.moves : [];
    const moves = move ? [...earlier, move] : earlier;
    const questions = room.seats.map(({ deck }) => deck?.question?.id);
    const answered = answer && { id: before.questions[answer.seat], right: answer.right };
    versions.push({ view: shownOf(room), moves, questions, answered, cards: room.game.cards, quiz: room.quiz });
    if (room.game.cards) this.check(() => assert.deepEqual(viewOf(room).party, publicCards(room.seats.length, moves)));
    if (move && room.quiz) {
      const [, right] = before.quiz.marks.at(-1);
      this.check(() => assert.equal(move.other !== undefined, right.includes(move.seat), "The dice defied the marks."));
    }
    if (answer && room.lesson) this.lessonAnswers.push({ pupil: room.seats[answer.seat].pupil, right: answer.right });
    if (move && room.phase === "over") this.finished(room, moves);
    if (room.settings.match > 0) this.followMatch(room, before?.view, move);
  }

  shown(code: string, { version, view, moves, me }, shownBefore: number) {
    this.check(() => {
      assert(version >= shownBefore, "A device was taken back to an earlier version.");
      const saved = this.rooms.get(code)[version - 1];
      assert(saved, "A device was shown what is not on the disk.");
      assert.deepEqual([view, moves], [saved.view, saved.moves]);
      for (const { seat, cards } of me.cards ?? []) {
        const wasDealt = (each) => String(each.cards?.hands[seat] ?? []) === String(cards);
        assert(me.seats.includes(seat) && this.rooms.get(code).some(wasDealt), "A hand was not the device's own.");
      }
      for (const { seat, id } of me.questions ?? []) {
        assert(
          this.rooms.get(code).some(({ questions }) => questions[seat] === id),
          "A question was shown before it was saved.",
        );
      }
    });
  }

  /** The server has said yes to a command. */
  acknowledged(code: string, { type, gameId, rollNo, id }, { version, right }) {
    this.check(() => assert(version <= this.latest(code).version, "A command was acknowledged before it was saved."));
    if (type === "answer")
      this.check(() => assert.deepEqual(this.rooms.get(code)[version - 1].answered, { id, right }));
    else if (!["roll", "pick", "play-card"].includes(type)) return;
    const roll = type === "answer" ? `${type} ${id}` : `${type} ${gameId} ${rollNo}`;
    this.check(() => assert(!this.accepted.has(roll), `Accepted twice: ${roll}.`));
    this.accepted.add(roll);
  }

  /** What no view shows is also as it was written. */
  checkKept({ code, game, quiz }) {
    const written = this.latest(code);
    const asJson = (value) => JSON.parse(JSON.stringify(value));
    this.check(() => assert.deepEqual(asJson([game.cards, quiz]), asJson([written.cards, written.quiz])));
  }

  /** Every answer of a room's last game is in the room as the store gives it back. */
  checkAnswers({ code, gameId, seats }) {
    const versions = this.rooms.get(code);
    seats.forEach(({ deck }, seat) => {
      if (!deck) return;
      const marks = versions.filter(
        ({ view, answered }, index) =>
          view.gameId === gameId && answered && versions[index - 1].questions[seat] === answered.id,
      );
      assert.deepEqual(
        deck.answers.map(([, right]) => right),
        marks.map(({ answered }) => answered.right),
      );
    });
  }

  checkRecords(standings) {
    const name = ({ name, computer }) => `${computer} ${name}`;
    const stored = standings.map((line) => [name(line), { wins: line.wins, losses: line.losses }]);
    assert.deepEqual(new Map(stored), this.scores);
  }

  /** Whether the room's match has more to come, by this account. */
  isMatchOpen(code: string) {
    const winners = this.matches.get(code);
    const { match } = this.latest(code).view;
    return winners?.every((seat) => winners.filter((each) => each === seat).length < match) === true;
  }

  private followMatch({ code, phase, gameId, seats, game }, before, move) {
    const isNew = phase === "lobby" || (gameId !== before.gameId && !this.isMatchOpen(code));
    const winners = isNew ? [] : this.matches.get(code).filter((seat) => seats[seat].kind === before.seats[seat].kind);
    const hasEnded = move && phase === "over";
    this.matches.set(code, hasEnded ? [...winners, game.winner] : winners);
    if (hasEnded && !this.isMatchOpen(code)) this.matchesWon++;
    const expected = seats.map((_, seat) => this.matches.get(code).filter((each) => each === seat).length);
    this.check(() =>
      assert.deepEqual(
        seats.map(({ score = 0 }) => score),
        expected,
      ),
    );
  }

  private finished({ settings: { board, rules, teams }, seats, game, lastRound, lesson }, moves) {
    // A latecomer changes the order of play at a lesson's table, so there each move says whose it is.
    const inAnyOrder = (before, { seat, die }) => play(board, rules, { ...before, turn: seat }, die).game;
    const replayed = lesson
      ? moves.reduce(inAnyOrder, newGame(rules, seats.length))
      : rules.cards
        ? { ...history(rules, game, moves).at(-1), cards: game.cards }
        : positions(board, rules, seats.length, moves).at(-1);
    const furthest = Math.max(...game.squares.map((square) => square ?? -1));
    const ended = lastRound && replayed.winner === null ? { winner: game.winner, turn: game.winner } : {};
    this.check(() => assert.deepEqual([{ ...replayed, ...ended }, game.squares[game.winner] ?? -1], [game, furthest]));
    this.check(() => assert(furthest > 0, "A game was won from off the board."));
    if (lesson) this.lessonGames++;
    if (lesson || teams || seats[game.winner].absent) return;
    seats.forEach(({ kind, name, absent }, seat) => {
      if (absent) return;
      const player = `${kind === "computer"} ${name}`;
      const score = this.scores.get(player) ?? { wins: 0, losses: 0 };
      score[seat === game.winner ? "wins" : "losses"]++;
      this.scores.set(player, score);
    });
  }

  /** Collects instead of throwing, since the code under test would catch a throw. */
  private check(promise: () => void) {
    try {
      promise();
    } catch (error) {
      this.broken.push(error);
    }
  }
}
