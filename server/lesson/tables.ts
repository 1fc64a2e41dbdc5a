import type { Lesson, Pupil } from "../../shared/lesson/lesson.ts";
import { pupilsAt, tablesOf } from "../../shared/lesson/seating.ts";
import { animalOf, TABLE_ANIMALS } from "../../shared/lesson/table-animals.ts";
import type { LiveRoom } from "../../shared/referee/live-room.ts";
import type { Referee } from "../../shared/referee/referee.ts";
import { hasPlayerHere, type PresenceState } from "../../shared/room/presence.ts";
import { isUnderWay, type Room } from "../../shared/room/room.ts";
import type { Settings } from "../../shared/room/settings.ts";
import { hostOf } from "./lesson-store.ts";
import { followLesson, gamesAt, type Piece, piecesAt, playOn, seatsFor, tableOf } from "./table-actions.ts";

/** Time to see who has won, once the last move has been shown. */
export const ENDING_MS = 4000;

/** A table as it last was. Its room may since have left memory. */
interface TableState {
  room: Room;
  presence: PresenceState;
}

/** The rooms of one lesson. A room is found by its host and its animal, so its code need not be saved. */
export class Tables {
  readonly states = new Map<number, TableState>();
  private readonly codes = new Map<number, string>();
  private readonly host: string;

  constructor(
    private readonly referee: Referee,
    private readonly settings: Settings,
    lessonCode: string,
  ) {
    this.host = hostOf(lessonCode);
    for (const [table, animal] of TABLE_ANIMALS.entries()) {
      const code = referee.store.codeFor(this.host, animal);
      if (code) this.codes.set(table, code);
    }
  }

  /** Null until the pupil has their seat, as nobody else may watch. */
  codeFor({ table, device }: Pupil): string | null {
    const room = this.states.get(table ?? -1)?.room;
    return room?.seats.some((seat) => seat.device === device) ? room.code : null;
  }

  /** The number of the table that has changed. */
  note({ room, presence }: LiveRoom): number {
    const table = (TABLE_ANIMALS as readonly unknown[]).indexOf(room.lesson?.animal);
    if (this.codes.get(table) === room.code) this.states.set(table, { room, presence });
    return table;
  }

  get games(): number {
    return [...this.states.values()].reduce((sum, { room }) => sum + gamesAt(room), 0);
  }

  /** Whether any pupil has a table open whose game is under way, or has only just ended. */
  areInPlay(now: number): boolean {
    return [...this.states.values()].some(
      ({ room, presence }) => hasPlayerHere(room, presence) && (isUnderWay(room) || now < presence.since + ENDING_MS),
    );
  }

  /** Resolves to whether all were saved. */
  async follow(
    lesson: Lesson,
    tables = [...new Set([...this.codes.keys(), ...tablesOf(lesson.pupils)])],
  ): Promise<boolean> {
    const pieces = [...this.states.values()].flatMap(({ room }) => piecesAt(room));
    return (await Promise.all(tables.map((table) => this.followOne(lesson, table, pieces)))).every(Boolean);
  }

  /** Plays what is left of each last round. Resolves to whether all were saved. */
  async playOut(): Promise<boolean> {
    const playOutOne = async (code: string): Promise<boolean> => {
      const step = await this.referee.act(code, playOn);
      return step.ok ? playOutOne(code) : step.reason !== "not-saved";
    };
    return (await Promise.all([...this.codes.values()].map(playOutOne))).every(Boolean);
  }

  private async followOne(lesson: Lesson, table: number, pieces: Piece[]): Promise<boolean> {
    const pupils = pupilsAt(lesson.pupils, table);
    if (!this.codes.has(table)) {
      if (pupils.length === 0) return true;
      const { host, settings } = this;
      const layout = { host, settings, seats: seatsFor([], pupils), lesson: tableOf(lesson, table) };
      const opened = await this.referee.open(animalOf(table), layout);
      if (!opened.ok) return false;
      this.codes.set(table, opened.value.code);
    }
    const code = this.codes.get(table) as string;
    const done = await this.referee.act(code, followLesson(lesson, table, pieces));
    const isLost = !done.ok && (done.reason === "damaged" || done.reason === "no-such-room");
    if (!isLost && !(done.ok && pupils.length === 0)) return done.ok;
    // The answers are kept apart, so a lost room costs its pupils only the game that they were playing.
    if (isLost) await this.referee.store.delete(code);
    this.codes.delete(table);
    this.states.delete(table);
    return this.followOne(lesson, table, pieces);
  }
}
