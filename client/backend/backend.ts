import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { PresetId } from "../../shared/game/rules.ts";
import type { Link } from "../../shared/protocol/link.ts";
import type { Ask, Reply, RequestName, ServerInfo } from "../../shared/protocol/messages.ts";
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

/** The answer to a question, which is asked again on each reconnection, when `refresh` changes and when games do. */
export function useAnswer<Name extends RequestName>(
  name: Name,
  ask: Ask<Name>,
  refresh?: unknown,
): Result<Reply<Name>> | null {
  const backend = useBackend();
  const [answer, setAnswer] = useState<Result<Reply<Name>> | null>(null);
  useEffect(() => {
    let wanted = true;
    const request = (): void => void backend.request(name, ask).then((result) => wanted && setAnswer(result));
    request();
    const stop = backend.on("connection", (state) => state === "online" && request());
    const stopGames = backend.on("games:changed", () => name === "games:list" && request());
    return () => {
      wanted = false;
      stop();
      stopGames();
    };
  }, [name, JSON.stringify(ask), refresh]);
  return answer;
}
