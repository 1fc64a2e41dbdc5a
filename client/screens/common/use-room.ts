import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Follower, followRoom } from "../../../shared/protocol/follower.ts";
import { SYSTEM_CLOCK } from "../../../shared/referee/clock.ts";
import type { Command, Receipt } from "../../../shared/room/commands.ts";
import { policyOf } from "../../../shared/room/policy.ts";
import { accept, type Result } from "../../../shared/room/result.ts";
import type { Snapshot } from "../../../shared/room/view.ts";
import { useBackend, useServer } from "../../backend/backend.ts";
import { language } from "../../i18n/i18n.ts";
import { toldApart } from "../../i18n/names.ts";
import { valueOrToast } from "../../ui/toast.tsx";
import { useClaim } from "./use-claim.ts";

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

  const reopen = (): void => follower.current?.resync();
  if (!snapshot) return [answer?.ok === false ? answer : null, reopen];
  const leads = owns || snapshot.me.seats.some((seat) => seat === snapshot.presence.standIn);
  function send(command: Command): Promise<Receipt | undefined> {
    note(command);
    return valueOrToast(backend.request("room:command", { code, command }));
  }
  return [accept({ code, snapshot, owns, leads, awayAtClaim, send }), reopen];
}
