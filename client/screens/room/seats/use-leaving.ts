import { useEffect, useRef } from "preact/hooks";
import { allows } from "../../../../shared/room/policy.ts";
import type { Snapshot } from "../../../../shared/room/view.ts";
import { useBackend } from "../../../backend/backend.ts";
import { route } from "../../../browser/navigation.ts";

/** A guest who goes home from the lobby gives up their seats. A reload or a closed tab keeps them. */
export function useLeaving(code: string, snapshot: Snapshot | undefined): void {
  const backend = useBackend();
  const isFreeToGo = useRef(false);
  const { view, me } = snapshot ?? {};
  isFreeToGo.current =
    !!view && !!me && me.seats.length > 0 && !me.isHost && allows(view, "leave") && view.phase === "lobby";
  useEffect(
    () =>
      route.subscribe(({ screen }) => {
        if (screen !== "home" || !isFreeToGo.current) return;
        void backend.request("room:command", { code, command: { type: "leave" } });
      }),
    [code],
  );
}
