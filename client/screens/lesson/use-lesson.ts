import { useEffect, useState } from "preact/hooks";
import type { Reply } from "../../../shared/protocol/messages.ts";
import { accept, type Result, refuse, TEMPORARY } from "../../../shared/room/result.ts";
import { useBackend } from "../../backend/backend.ts";

const RETRY_MS = 1000;

const EVENT_OF = { "lesson:watch": "lesson:update", "lesson:oversee": "lesson:overview" } as const;

/** A lesson as a pupil watches it or as the operator oversees it. Null until the first answer. */
export function useLesson<Name extends keyof typeof EVENT_OF>(
  name: Name,
  code: string,
  refresh?: unknown,
): Result<Reply<Name>> | null {
  const backend = useBackend();
  const [answer, setAnswer] = useState<Result<unknown> | null>(null);
  useEffect(() => {
    let wanted = true;
    let retry: number | undefined;
    async function ask(): Promise<void> {
      const heard = await backend.request<keyof typeof EVENT_OF>(name, { code });
      clearTimeout(retry);
      if (!wanted) return;
      if (!heard.ok && TEMPORARY.includes(heard.reason)) retry = window.setTimeout(ask, RETRY_MS);
      else setAnswer(heard);
    }
    const listening = [
      backend.on("connection", (state) => state === "online" && ask()),
      backend.on(EVENT_OF[name], (event) => event.code === code && setAnswer(accept(event))),
      backend.on("lesson:gone", (gone) => gone.code === code && setAnswer(refuse(gone.reason))),
    ];
    void ask();
    return () => {
      wanted = false;
      clearTimeout(retry);
      for (const stop of listening) stop();
      void backend.request("lesson:unwatch", { code });
    };
  }, [code, refresh]);
  return answer as Result<Reply<Name>> | null;
}
