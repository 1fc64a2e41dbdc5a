import { isTemporary } from "../../../shared/protocol/asking.ts";
import type { Reply } from "../../../shared/protocol/messages.ts";
import { accept, type Result, refuse } from "../../../shared/room/result.ts";
import { useAnswer, useBackend } from "../../backend/backend.ts";
import { usePicturesAhead } from "../common/pictures-ahead.ts";

const EVENT_OF = { "lesson:watch": "lesson:update", "lesson:oversee": "lesson:overview" } as const;

/** A lesson as a pupil watches it or as the operator oversees it. Null until the first answer. */
export function useLesson<Name extends keyof typeof EVENT_OF>(
  name: Name,
  code: string,
  refresh?: unknown,
): Result<Reply<Name>> | null {
  const backend = useBackend();
  const answer = useAnswer<keyof typeof EVENT_OF>(
    name,
    { code },
    {
      refresh,
      listen: (show) => [
        backend.on(EVENT_OF[name], (event) => event.code === code && show(accept(event))),
        backend.on("lesson:gone", (gone) => gone.code === code && show(refuse(gone.reason))),
        () => backend.request("lesson:unwatch", { code }),
      ],
    },
  );
  usePicturesAhead(answer?.ok && "pictures" in answer.value ? answer.value.pictures : []);
  return isTemporary(answer) ? null : (answer as Result<Reply<Name>> | null);
}
