import { type Reason, type Result, refuse } from "../room/result.ts";

export type Task<Value> = () => Result<Value> | Promise<Result<Value>>;

/** Runs tasks one at a time, in order. One that throws is reported, and refused with `failure`. */
export class Queue {
  private last: Promise<unknown> = Promise.resolve();
  private waiting = 0;

  constructor(
    private readonly failure: Reason,
    private readonly onError: (error: unknown) => void,
    private readonly onEmpty?: () => void,
  ) {}

  add<Value>(task: Task<Value>): Promise<Result<Value>> {
    this.waiting++;
    const done = this.last.then(async () => {
      try {
        return await task();
      } catch (error) {
        this.onError(error);
        return refuse(this.failure);
      } finally {
        if (--this.waiting === 0) this.onEmpty?.();
      }
    });
    this.last = done;
    return done;
  }

  /** Resolves when the tasks added so far have ended. */
  drained(): Promise<unknown> {
    return this.last;
  }
}
