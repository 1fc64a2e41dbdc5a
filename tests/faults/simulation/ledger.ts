import assert from "node:assert/strict";
import { viewOf } from "../../../shared/room/view.ts";
import { positions } from "../../shared/game/simulate.ts";

/** An account, kept apart from the store, of all that reached the disk. It holds everyone to the promise. */
export class Ledger {
  /** For each room, its view and moves at every version. */
  readonly rooms = new Map<string, { view; moves }[]>();
  readonly broken: unknown[] = [];
  private readonly scores = new Map<string, { wins: number; losses: number }>();
  private readonly accepted = new Set<string>();

  latest(code: string) {
    const versions = this.rooms.get(code);
    return { version: versions.length, ...versions.at(-1) };
  }

  written({ room, move }) {
    const versions = this.rooms.get(room.code) ?? [];
    this.rooms.set(room.code, versions);
    this.check(() => assert.equal(room.version, versions.length + 1, "A version was skipped or written twice."));
    const before = versions.at(-1);
    const earlier = before?.view.gameId === room.gameId ? before.moves : [];
    const moves = move ? [...earlier, move] : earlier;
    versions.push({ view: viewOf(room), moves });
    if (move && room.phase === "over") this.finished(room, moves);
  }

  shown(code: string, { version, view, moves }, shownBefore: number) {
    this.check(() => {
      assert(version >= shownBefore, "A device was taken back to an earlier version.");
      const saved = this.rooms.get(code)[version - 1];
      assert(saved, "A device was shown what is not on the disk.");
      assert.deepEqual({ view, moves }, saved);
    });
  }

  /** The server has said yes to a command. */
  acknowledged(code: string, { type, gameId, rollNo }, version: number) {
    this.check(() => assert(version <= this.latest(code).version, "A command was acknowledged before it was saved."));
    if (type !== "roll" && type !== "pick") return;
    const roll = `${type} ${gameId} ${rollNo}`;
    this.check(() => assert(!this.accepted.has(roll), `Accepted twice: ${roll}.`));
    this.accepted.add(roll);
  }

  checkRecords(standings) {
    const name = ({ name, computer }) => `${computer} ${name}`;
    const stored = standings.map((line) => [name(line), { wins: line.wins, losses: line.losses }]);
    assert.deepEqual(new Map(stored), this.scores);
  }

  private finished({ settings: { board, rules }, seats, game }, moves) {
    this.check(() => assert.deepEqual(positions(board, rules, seats.length, moves).at(-1), game));
    seats.forEach(({ kind, name }, seat) => {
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
