import { useEffect, useRef, useState } from "preact/hooks";
import { type Follower, followRoom } from "../../../shared/protocol/follower.ts";
import { SYSTEM_CLOCK } from "../../../shared/referee/clock.ts";
import type { Command } from "../../../shared/room/commands.ts";
import { accept, type Result } from "../../../shared/room/result.ts";
import type { Snapshot } from "../../../shared/room/view.ts";
import { useBackend, useServer } from "../../backend/backend.ts";
import { useValue } from "../../browser/observable.ts";
import { sound } from "../../storage/preferences.ts";
import { valueOrToast } from "../../ui/toast.tsx";

/** A room as its screens have it. */
export interface OpenRoom {
  code: string;
  snapshot: Snapshot;
  /** The host or the operator. */
  owns: boolean;
  /** One of those, or the player who stands in for the host. */
  leads: boolean;
  /** Tells the player if it is refused, and resolves to whether it was done. */
  send(command: Command): Promise<boolean>;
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

  const reopen = (): void => follower.current?.resync();
  if (!answer?.ok) return [answer, reopen];
  const { me, presence } = answer.value;
  const owns = me.isHost || isOperator;
  const leads = owns || me.seats.some((seat) => seat === presence.standIn);
  const send = async (command: Command): Promise<boolean> =>
    (await valueOrToast(backend.request("room:command", { code, command }))) !== undefined;
  return [accept({ code, snapshot: answer.value, owns, leads, send }), reopen];
}

/** The operator can mute every device at once. */
export function useAudible(): boolean {
  const muted = useServer()?.muted === true;
  return useValue(sound) && !muted;
}
