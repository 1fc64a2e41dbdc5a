import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Follower, followRoom } from "../../../shared/protocol/follower.ts";
import { SYSTEM_CLOCK } from "../../../shared/referee/clock.ts";
import type { Command, CommandOf, Receipt } from "../../../shared/room/commands.ts";
import { policyOf } from "../../../shared/room/policy.ts";
import { accept, type Result } from "../../../shared/room/result.ts";
import type { Snapshot } from "../../../shared/room/view.ts";
import { useBackend, useServer } from "../../backend/backend.ts";
import { language, t } from "../../i18n/i18n.ts";
import { toldApart } from "../../i18n/names.ts";
import { showToast, valueOrToast } from "../../ui/toast.tsx";
import { usePicturesAhead } from "./pictures-ahead.ts";

interface Claiming {
  /** The seats that were away when this device last claimed one. They may have shared the same lost phone. */
  awayAtClaim: number[];
  /** To be told of each command as it is sent. */
  note(command: Command): void;
}

/** Sees this device's claim through. The Referee forgets one when the connection drops, so it is then made again. */
function useClaim(code: string, snapshot: Snapshot | undefined, owns: boolean): Claiming {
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

/** A room as its screens have it. */
export interface OpenRoom {
  code: string;
  snapshot: Snapshot;
  /** The host or the operator. A lesson's table is run by its lesson, so nobody owns it. */
  owns: boolean;
  /** One of those, or the player who stands in for the host. */
  leads: boolean;
  /** The seats that were away when this device last claimed one. */
  awayAtClaim: number[];
  /** If it is refused, the player is told and there is no receipt. */
  send(command: Command): Promise<Receipt | undefined>;
}

/** The same snapshot, unless two of its names would look alike in this device's language. */
function useNamesApart(snapshot: Snapshot | undefined): Snapshot | undefined {
  const { seats, formerPlayers } = snapshot?.view ?? {};
  const renamed = useMemo(() => {
    if (!seats || !formerPlayers) return undefined;
    const all = [...seats, ...formerPlayers.map(({ player }) => player)];
    if (all.every((player) => toldApart(player, all) === player)) return undefined;
    return {
      seats: seats.map((player) => toldApart(player, all)),
      formerPlayers: formerPlayers.map((former) => ({ ...former, player: toldApart(former.player, all) })),
    };
  }, [seats, formerPlayers, language.get()]);
  return useMemo(
    () => (snapshot && renamed ? { ...snapshot, view: { ...snapshot.view, ...renamed } } : snapshot),
    [snapshot, renamed],
  );
}

/** Null until the first answer. `reopen` asks again after a refusal. */
export function useRoom(code: string): [room: Result<OpenRoom> | null, reopen: () => void] {
  const backend = useBackend();
  const isOperator = useServer()?.isOperator === true;
  const [answer, setAnswer] = useState<Result<Snapshot> | null>(null);
  const follower = useRef<Follower | null>(null);
  useEffect(() => {
    follower.current = followRoom(backend, SYSTEM_CLOCK, code, setAnswer);
    return follower.current.stop;
  }, [code]);

  const snapshot = useNamesApart(answer?.ok ? answer.value : undefined);
  const owns = snapshot ? (snapshot.me.isHost || isOperator) && policyOf(snapshot.view).leader === "host" : isOperator;
  const { awayAtClaim, note } = useClaim(code, snapshot, owns);
  usePicturesAhead(snapshot?.me.pictures);

  const reopen = (): void => follower.current?.resync();
  if (!snapshot) return [answer?.ok === false ? answer : null, reopen];
  const leads = owns || snapshot.me.seats.some((seat) => seat === snapshot.presence.standIn);
  function send(command: Command): Promise<Receipt | undefined> {
    note(command);
    return valueOrToast(backend.request("room:command", { code, command }));
  }
  return [accept({ code, snapshot, owns, leads, awayAtClaim, send }), reopen];
}
