import type { Clock } from "../referee/clock.ts";
import { type Result, TEMPORARY } from "../room/result.ts";
import type { Link } from "./link.ts";

const RETRY_MS = 1000;

export interface Asking {
  /** Asks now. An answer that is still on its way is then out of date, and is never heard. */
  ask(): Promise<void>;
  /** Forgets the question until it is next asked, or the link reconnects. */
  cancel(): void;
  stop(): void;
}

export function isTemporary(answer: Result<unknown> | null): boolean {
  return answer?.ok === false && TEMPORARY.includes(answer.reason);
}

/** A question that is asked again after a temporary refusal and on each reconnection. `hear` gets refusals too. */
export function keepAsking<Value>(
  link: Link,
  clock: Clock,
  request: () => Promise<Result<Value>>,
  hear: (answer: Result<Value>) => void,
): Asking {
  let latest = 0;
  let cancelRetry = (): void => {};

  function cancel(): void {
    latest++;
    cancelRetry();
  }

  async function ask(): Promise<void> {
    cancel();
    const mine = latest;
    const answer = await request();
    if (mine !== latest) return;
    if (isTemporary(answer)) cancelRetry = clock.after(RETRY_MS, ask);
    hear(answer);
  }

  const stopListening = link.on("connection", (state) => state === "online" && ask());
  function stop(): void {
    cancel();
    stopListening();
  }
  return { ask, cancel, stop };
}
