import type { Result } from "../room/result.ts";
import type { Ask, Events, Reply, RequestName } from "./messages.ts";

/** What a link reports: the server's events, and two of its own. */
interface LinkEvents extends Events {
  connection: "online" | "offline";
  /** What the device holds may be out of date: an event could not be read, or another tab changed the save. */
  stale: undefined;
}

/** A device's connection to a Referee. */
export interface Link {
  /** Never rejects: with no answer to be had, it is refused as `offline`. */
  request<Name extends RequestName>(name: Name, ask: Ask<Name>): Promise<Result<Reply<Name>>>;
  /** Returns a function that stops listening. */
  on<Name extends keyof LinkEvents>(name: Name, listener: (event: LinkEvents[Name]) => void): () => void;
}

interface Emitter {
  on: Link["on"];
  emit<Name extends keyof LinkEvents>(name: Name, event: LinkEvents[Name]): void;
}

export function createEmitter(): Emitter {
  const listeners = new Set<{ name: string; listener: (event: never) => void }>();
  return {
    on(name, listener) {
      const entry = { name, listener };
      listeners.add(entry);
      return () => listeners.delete(entry);
    },
    emit(name, event) {
      for (const entry of [...listeners]) if (entry.name === name) entry.listener(event as never);
    },
  };
}
