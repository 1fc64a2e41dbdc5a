import { useEffect, useRef, useState } from "preact/hooks";
import type { Command, CommandOf } from "../../../shared/room/commands.ts";
import type { Snapshot } from "../../../shared/room/view.ts";
import { useBackend } from "../../backend/backend.ts";
import { t } from "../../i18n/i18n.ts";
import { showToast } from "../../ui/toast.tsx";

interface Claiming {
  /** The seats that were away when this device last claimed one. They may have shared the same lost phone. */
  awayAtClaim: number[];
  /** To be told of each command as it is sent. */
  note(command: Command): void;
}

/** Sees this device's claim through. The Referee forgets one when the connection drops, so it is then made again. */
export function useClaim(code: string, snapshot: Snapshot | undefined, owns: boolean): Claiming {
  const backend = useBackend();
  const asked = useRef<CommandOf<"claim"> | null>(null);
  const wasWaiting = useRef(false);
  const [awayAtClaim, setAwayAtClaim] = useState<number[]>([]);

  async function send(command: Command): Promise<void> {
    const answer = await backend.request("room:command", { code, command });
    if (answer.ok || answer.reason === "offline") return;
    asked.current = null;
    showToast(t.reasons[answer.reason]);
  }

  useEffect(() => {
    const claim = asked.current;
    if (!snapshot || !claim) return;
    const { me } = snapshot;
    if (me.claim !== undefined) {
      wasWaiting.current = true;
      // Whoever owns the room has nobody to ask.
      if (owns) void send({ type: "approve", claim: me.claim });
    } else if (wasWaiting.current) {
      if (me.denied) showToast(t.together.claimRefused);
      if (me.denied || me.seats.includes(claim.seat)) asked.current = null;
      else void send(claim);
    }
  }, [snapshot?.me]);

  function note(command: Command): void {
    if (command.type !== "claim" && command.type !== "withdraw") return;
    asked.current = command.type === "claim" ? command : null;
    wasWaiting.current = false;
    setAwayAtClaim((asked.current && snapshot?.presence.away) ?? []);
  }

  return { awayAtClaim, note };
}
