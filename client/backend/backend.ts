import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { PresetId } from "../../shared/game/rules.ts";
import { isTemporary, keepAsking } from "../../shared/protocol/asking.ts";
import type { Link } from "../../shared/protocol/link.ts";
import type { Ask, Reply, RequestName, ServerInfo } from "../../shared/protocol/messages.ts";
import { SYSTEM_CLOCK } from "../../shared/referee/clock.ts";
import type { Result } from "../../shared/room/result.ts";
import { type Observable, useValue } from "../browser/observable.ts";

export type Connection = "connecting" | "online" | "offline";

/** All that the screens know of where their Referee is. */
export interface Backend extends Link {
  /** Whether other devices can join. */
  hasNetwork: boolean;
  firstPreset: PresetId;
  connection: Observable<Connection>;
  /** Null until a server has spoken, and always without one. */
  server: Observable<ServerInfo | null>;
}

export const BackendContext = createContext<Backend | null>(null);

export function useBackend(): Backend {
  const backend = useContext(BackendContext);
  if (!backend) throw new Error("A screen was drawn outside the app.");
  return backend;
}

export function useServer(): ServerInfo | null {
  return useValue(useBackend().server);
}

interface Freshness<Value> {
  /** The question is asked again when this changes. */
  refresh?: unknown;
  /** It is also asked this long after each answer, while the page is in view. */
  everyMs?: number;
  /** Listens for news that replaces the answer or calls for a new one. Returns the functions that end it. */
  listen?(show: (answer: Result<Value>) => void, askAgain: () => void): (() => void)[];
}

/** The answer to a question, kept fresh. Null until the first. A temporary refusal never replaces one. */
export function useAnswer<Name extends RequestName>(
  name: Name,
  ask: Ask<Name>,
  { refresh, everyMs, listen }: Freshness<Reply<Name>> = {},
): Result<Reply<Name>> | null {
  const backend = useBackend();
  const [answer, setAnswer] = useState<Result<Reply<Name>> | null>(null);
  useEffect(() => {
    let timer: number | undefined;
    function poll(): void {
      clearTimeout(timer);
      timer = window.setTimeout(() => (document.hidden ? poll() : asking.ask()), everyMs);
    }
    function hear(heard: Result<Reply<Name>>): void {
      setAnswer((shown) => (shown && isTemporary(heard) ? shown : heard));
      if (everyMs) poll();
    }
    const asking = keepAsking(backend, SYSTEM_CLOCK, () => backend.request(name, ask), hear);
    const listening = listen?.(setAnswer, asking.ask) ?? [];
    void asking.ask();
    return () => {
      clearTimeout(timer);
      for (const stop of [asking.stop, ...listening]) stop();
    };
  }, [name, JSON.stringify(ask), refresh]);
  return answer;
}
