import type { Random } from "../../shared/game/random.ts";
import { applyToLesson, ended, inLastRound } from "../../shared/lesson/changes.ts";
import type { LessonCommand } from "../../shared/lesson/commands.ts";
import { type KeptLesson, type Lesson, msLeft, type Pupil } from "../../shared/lesson/lesson.ts";
import { type Arrival, join, without, withoutDevice } from "../../shared/lesson/pupils.ts";
import { pupilsOn, tablesOf } from "../../shared/lesson/seating.ts";
import { FAREWELL_MS, type LessonUpdate, type Overview } from "../../shared/lesson/views.ts";
import type { Clock } from "../../shared/referee/clock.ts";
import type { LiveRoom } from "../../shared/referee/live-room.ts";
import { SAVE_TIME_EVERY_MS } from "../../shared/referee/pacing.ts";
import { Queue, type Task } from "../../shared/referee/queue.ts";
import type { Referee } from "../../shared/referee/referee.ts";
import type { Change } from "../../shared/referee/store.ts";
import { accept, type Result, refuse } from "../../shared/room/result.ts";
import type { Settings } from "../../shared/room/settings.ts";
import { ClassMemory } from "./class-memory.ts";
import type { LessonStore, Merged } from "./lesson-store.ts";
import { pupilsShownOn } from "./lesson-views.ts";
import { type LessonWatcher, LessonWatchers } from "./lesson-watchers.ts";
import { Tables } from "./tables.ts";

const TICK_MS = 1000;
/** Whatever is left of the last round after this long is played for the pupils. */
export const LAST_ROUND_MS = 60_000;
/** After a restart or a sleep every table looks deserted, until the pupils' devices are back. */
export const RECONNECT_MS = 10_000;

export type Done = Result<Record<string, never>>;

export interface LessonDeps {
  store: LessonStore;
  referee: Referee;
  clock: Clock;
  random: Random;
  onError(error: unknown): void;
}

/** A lesson in memory. All that happens to it goes through one queue: decide, save, set the tables, and then tell. */
export class LiveLesson {
  /** Between saves, its `playedMs` runs ahead of what is stored. */
  lesson: Lesson;
  readonly settings: Settings;
  readonly tables: Tables;
  readonly marks = new Map<string, boolean[]>();
  /** Not stored, so a restart only hides a finished lesson from its pupils sooner. */
  readonly lingering = new Set<string>();
  private readonly watchers: LessonWatchers;
  private readonly memory: ClassMemory;
  private readonly queue: Queue;
  private cancelTick: (() => void) | null = null;
  private cancelFarewell: (() => void) | null = null;
  private savedMs: number;
  private reconnectedBy = 0;
  private tablesAgree = true;
  private isClosed = false;

  constructor(
    { lesson, settings, answers }: KeptLesson,
    private readonly deps: LessonDeps,
    onIdle: () => void,
  ) {
    this.lesson = lesson;
    this.settings = settings;
    this.savedMs = lesson.playedMs;
    this.tables = new Tables(deps.referee, settings, lesson.code);
    this.memory = new ClassMemory(deps.store, settings.questions);
    this.watchers = new LessonWatchers(this, deps.clock);
    // Only the store throws.
    this.queue = new Queue("not-saved", deps.onError, () => {
      if (this.isClosed || (this.lesson.phase === "over" && this.watchers.isEmpty && this.lingering.size === 0))
        onIdle();
    });
    for (const { pupil, right } of answers) this.mark(pupil, right);
  }

  /** The server may have stopped at any point between saving the lesson and setting its tables. */
  recover(): Promise<unknown> {
    this.reconnectedBy = this.deps.clock.now() + RECONNECT_MS;
    this.keepTime();
    return this.enqueue(async () => accept(await this.setTables()));
  }

  join(arrival: Arrival): Promise<Result<{ pupil: string }>> {
    return this.enqueue(async () => {
      const joined = join(this.lesson, arrival, this.deps.random);
      if (!joined.ok) return joined;
      const saved = await this.commitPupils(this.memory.recall(joined.value.lesson, this.lesson));
      return saved.ok ? accept({ pupil: joined.value.pupil }) : saved;
    });
  }

  leave(device: string, pupil: string): Promise<Done> {
    return this.enqueue(() => {
      if (this.lesson.phase === "over") return refuse("lesson-over");
      if (!pupilsOn(this.lesson.pupils, device).some(({ id }) => id === pupil)) return refuse("no-such-pupil");
      return this.marks.has(pupil) ? refuse("stale") : this.commitPupils(without(this.lesson, pupil));
    });
  }

  /** From now on the device is shown nothing of the lesson. Its pupils and their answers stay. */
  forget(device: string): Promise<Done> {
    return this.enqueue(() => {
      if (this.lesson.phase !== "over") return this.commitPupils(withoutDevice(this.lesson, device));
      if (this.lingering.delete(device)) this.watchers.tellPupils();
      return accept({});
    });
  }

  command(command: LessonCommand): Promise<Done> {
    return this.enqueue(async () => {
      if (command.type === "delete") return this.delete();
      const changed = applyToLesson(this.lesson, command);
      if (!changed.ok) return changed;
      const lesson = this.memory.recall(changed.value, this.lesson);
      return command.type === "merge" ? this.merge(lesson, command) : this.commit(lesson);
    });
  }

  /** Both a place on the class list and a pupil go, with their answers. */
  erase(child?: string, pupil = ""): Promise<Done> {
    return this.enqueue(() => {
      const names = this.lesson.names.filter(({ id }) => id !== child);
      const pupils = this.lesson.pupils.filter((each) => each.id !== pupil && (!child || each.child !== child));
      return this.commit({ ...this.lesson, names, pupils });
    });
  }

  watch(watcher: LessonWatcher): Promise<Result<LessonUpdate>> {
    return this.enqueue(() => {
      const mayWatch = watcher.isOperator || pupilsShownOn(this, watcher.device).length > 0;
      return mayWatch ? accept(this.watchers.add(watcher)) : refuse("no-such-pupil");
    });
  }

  oversee(watcher: LessonWatcher): Promise<Result<Overview>> {
    return this.enqueue(() => accept(this.watchers.addOverseer(watcher)));
  }

  unwatch(watcher: LessonWatcher): Promise<unknown> {
    return this.enqueue(() => accept(this.watchers.remove(watcher)));
  }

  onTableChange(live: LiveRoom, change?: Change): void {
    const table = this.tables.note(live);
    const pupil = change?.answer && live.room.seats[change.answer.seat]?.pupil;
    if (pupil) this.mark(pupil, change.answer?.right === true);
    if (pupil && this.marks.get(pupil)?.length === 1) this.watchers.tellPupils();
    // A computer that took a removed pupil's seat leaves as the next game begins.
    if (change && change.room.gameId !== change.before?.gameId) {
      void this.enqueue(async () => accept(await this.setTables([table])));
    }
    this.watchers.tellOverseersSoon();
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.queue.drained();
    this.keepTime();
    this.cancelFarewell?.();
    this.watchers.stop();
  }

  private mark(pupil: string, right: boolean): void {
    if (!this.marks.get(pupil)?.push(right)) this.marks.set(pupil, [right]);
  }

  private mergeMarks({ pupil, into }: Merged): void {
    for (const right of this.marks.get(pupil) ?? []) this.mark(into, right);
  }

  /** The seat goes first, so that no answer comes from it after the others have been moved. */
  private async merge(lesson: Lesson, merged: Merged): Promise<Done> {
    if (lesson.phase !== "over") {
      this.tablesAgree = false;
      if (!(await this.tables.follow(lesson))) return refuse("not-saved");
    }
    return this.commit(lesson, undefined, merged);
  }

  private linger(pupils: readonly Pupil[]): void {
    for (const { device } of pupils) this.lingering.add(device);
    this.cancelFarewell = this.deps.clock.after(FAREWELL_MS, () => {
      for (const device of this.lingering) void this.forget(device);
    });
  }

  /** For a change that only concerns the tables of the pupils whom it changes. */
  private commitPupils(lesson: Lesson): Promise<Done> {
    const [before, after] = [this.lesson.pupils, lesson.pupils];
    const changed = [...before, ...after].filter((pupil) => before.includes(pupil) !== after.includes(pupil));
    return this.commit(lesson, tablesOf(changed));
  }

  private enqueue<Value>(task: Task<Value>): Promise<Result<Value>> {
    return this.queue.add(() => (this.isClosed ? refuse("no-such-lesson") : task()));
  }

  private async commit(lesson: Lesson, tables?: number[], merged?: Merged): Promise<Done> {
    if (lesson === this.lesson) return accept({});
    await this.deps.store.save(lesson, merged);
    if (merged) this.mergeMarks(merged);
    if (this.lesson.phase === "over") await this.closeTables();
    else if (lesson.phase === "over") this.linger(lesson.pupils);
    this.lesson = lesson;
    this.savedMs = lesson.playedMs;
    this.keepTime();
    await this.setTables(tables);
    this.watchers.tellOverseers();
    return accept({});
  }

  /** What could not be saved is tried again at the next tick. */
  private async setTables(tables?: number[]): Promise<void> {
    if (this.lesson.phase !== "over") {
      const only = this.tablesAgree ? tables : undefined;
      this.tablesAgree = false;
      this.tablesAgree = await this.tables.follow(this.lesson, only);
    }
    this.watchers.tellPupils();
  }

  /** For tables whose rows the store has deleted. That is saved, so nothing here may make it seem refused. */
  private async closeTables(): Promise<void> {
    await this.tables.follow({ ...this.lesson, pupils: [] }).catch(this.deps.onError);
  }

  private async delete(): Promise<Done> {
    await this.deps.store.delete(this.lesson.code);
    await this.closeTables();
    this.isClosed = true;
    this.keepTime();
    this.watchers.dismissAll();
    return accept({});
  }

  /** Time is counted in ticks, so that none passes while the lesson is paused or the computer is off or asleep. */
  private keepTime(): void {
    const { clock } = this.deps;
    if (this.isClosed || this.lesson.phase === "gathering" || this.lesson.phase === "over") {
      this.cancelTick?.();
      return;
    }
    const began = clock.now();
    this.cancelTick ??= clock.after(TICK_MS, (hasSlept) => {
      if (hasSlept) this.reconnectedBy = clock.now() + RECONNECT_MS;
      const ms = hasSlept || this.lesson.phase === "paused" ? 0 : clock.now() - began;
      this.cancelTick = null;
      this.keepTime();
      void this.enqueue(() => this.tick(ms));
    });
  }

  private async tick(ms: number): Promise<Done> {
    if (!this.tablesAgree) await this.setTables();
    if (this.lesson.phase !== "playing") return accept({});
    const lesson = { ...this.lesson, playedMs: this.lesson.playedMs + ms };
    if (lesson.lastRoundAt === null && msLeft(lesson) === 0) return this.commit(inLastRound(lesson));
    if (this.isLastRoundOver(lesson) && (await this.tables.playOut())) {
      return this.commit(ended(lesson, this.tables.games));
    }
    if (lesson.playedMs - this.savedMs >= SAVE_TIME_EVERY_MS) {
      await this.deps.store.saveTime(lesson);
      this.savedMs = lesson.playedMs;
    }
    this.lesson = lesson;
    this.watchers.tellOverseersSoon();
    return accept({});
  }

  private isLastRoundOver({ playedMs, lastRoundAt }: Lesson): boolean {
    if (lastRoundAt === null || !this.tablesAgree) return false;
    const now = this.deps.clock.now();
    const isDone = !this.tables.areInPlay(now) && now >= this.reconnectedBy;
    return isDone || playedMs - lastRoundAt >= LAST_ROUND_MS;
  }
}
