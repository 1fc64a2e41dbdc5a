import { Queue } from "../../shared/referee/queue.ts";
import { accept } from "../../shared/room/result.ts";
import type { Erasure } from "./lesson-store.ts";
import type { Done, LessonDeps, LiveLesson } from "./live-lesson.ts";

/** Erases from lessons one by one, so that play goes on. What is due is saved first, to be finished after a kill. */
export class Erasures {
  private readonly queue: Queue;

  constructor(
    private readonly deps: Pick<LessonDeps, "store" | "onError">,
    private readonly open: (code: string) => Pick<LiveLesson, "erase" | "command"> | undefined,
  ) {
    this.queue = new Queue("not-saved", deps.onError);
  }

  add(erasures: Erasure[]): Promise<Done> {
    return this.queue.add(async () => {
      const earlier = await this.eraseDue();
      if (!earlier.ok) return earlier;
      await this.deps.store.setErasuresDue(erasures);
      return this.eraseDue();
    });
  }

  /** Ends once nothing is due, or the disk has refused. */
  finish(): Promise<Done> {
    return this.queue.add(() => this.eraseDue());
  }

  /** For a lesson that has just been opened. It may have been read before its erasure was written, and would undo it. */
  catchUp(code: string): void {
    for (const each of this.deps.store.erasuresDue()) if (each.code === code) void this.eraseOne(each);
  }

  drained(): Promise<unknown> {
    return this.queue.drained();
  }

  private async eraseDue(): Promise<Done> {
    const due = this.deps.store.erasuresDue();
    for (const each of due) {
      const done = await this.eraseOne(each);
      // A lesson that has been deleted meanwhile has nothing left to erase.
      if (!done.ok && done.reason !== "no-such-lesson") return done;
    }
    if (due.length > 0) await this.deps.store.setErasuresDue([]);
    return accept({});
  }

  private async eraseOne({ code, only }: Erasure): Promise<Done> {
    const lesson = this.open(code);
    if (only) return lesson?.erase(only.child, only.pupil) ?? accept({});
    // A damaged lesson cannot be opened, but still holds names.
    return lesson?.command({ type: "delete" }) ?? this.deps.store.delete(code).then(() => accept({}));
  }
}
