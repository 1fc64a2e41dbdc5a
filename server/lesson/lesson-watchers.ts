import type { LessonUpdate, Overview } from "../../shared/lesson/views.ts";
import type { Events } from "../../shared/protocol/messages.ts";
import type { Clock } from "../../shared/referee/clock.ts";
import type { Actor } from "../../shared/room/permissions.ts";
import type { Reason } from "../../shared/room/result.ts";
import { sameJson } from "../../shared/room/view.ts";
import { type LessonState, overviewOf, updateFor } from "./lesson-views.ts";

/** However many tables are playing, the overview is sent no more often than this. */
const BATCH_MS = 250;

/** One open page. */
export interface LessonWatcher extends Actor {
  send<Name extends keyof Events & `lesson:${string}`>(name: Name, event: Events[Name]): void;
}

/** The pages that follow one lesson, and what each was last told. Overseers are the operator's pages. */
export class LessonWatchers {
  private readonly told = new Map<LessonWatcher, LessonUpdate>();
  private readonly overseers = new Set<LessonWatcher>();
  private cancelBatch: (() => void) | null = null;

  constructor(
    private readonly state: LessonState,
    private readonly clock: Clock,
  ) {}

  get isEmpty(): boolean {
    return this.told.size + this.overseers.size === 0;
  }

  add(watcher: LessonWatcher): LessonUpdate {
    const update = updateFor(this.state, watcher.device);
    this.told.set(watcher, update);
    this.tellOverseersSoon();
    return update;
  }

  addOverseer(watcher: LessonWatcher): Overview {
    this.overseers.add(watcher);
    return this.overview();
  }

  remove(watcher: LessonWatcher): void {
    this.told.delete(watcher);
    this.overseers.delete(watcher);
    this.tellOverseersSoon();
  }

  tellPupils(): void {
    for (const [watcher, told] of this.told) {
      const update = updateFor(this.state, watcher.device);
      if (!update.pupil && !watcher.isOperator) this.dismiss(watcher, "no-such-pupil");
      else if (!sameJson(told, update)) {
        this.told.set(watcher, update);
        watcher.send("lesson:update", update);
      }
    }
  }

  tellOverseers(): void {
    this.stop();
    if (this.overseers.size === 0) return;
    const overview = this.overview();
    for (const overseer of this.overseers) overseer.send("lesson:overview", overview);
  }

  tellOverseersSoon(): void {
    if (this.overseers.size > 0) this.cancelBatch ??= this.clock.after(BATCH_MS, () => this.tellOverseers());
  }

  dismissAll(): void {
    for (const watcher of new Set([...this.told.keys(), ...this.overseers])) this.dismiss(watcher, "no-such-lesson");
  }

  stop(): void {
    this.cancelBatch?.();
    this.cancelBatch = null;
  }

  private dismiss(watcher: LessonWatcher, reason: Reason): void {
    this.told.delete(watcher);
    this.overseers.delete(watcher);
    watcher.send("lesson:gone", { code: this.state.lesson.code, reason });
  }

  private overview(): Overview {
    return overviewOf(this.state, new Set([...this.told.keys()].map(({ device }) => device)));
  }
}
