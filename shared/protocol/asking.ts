import { type Clock, SYSTEM_CLOCK } from "../referee/clock.ts";
import { type Result, TEMPORARY } from "../room/result.ts";
import type { Link } from "./link.ts";
import type { Ask, Reply, RequestName } from "./messages.ts";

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

/** Waits for as long as the request is `too-fast`. */
export async function askPatiently<Name extends RequestName>(
  link: Link,
  name: Name,
  ask: Ask<Name>,
): Promise<Result<Reply<Name>>> {
  for (;;) {
    const answer = await link.request(name, ask);
    if (answer.ok || answer.reason !== "too-fast") return answer;
    await new Promise((resolve) => SYSTEM_CLOCK.after(RETRY_MS, resolve));
  }
}
