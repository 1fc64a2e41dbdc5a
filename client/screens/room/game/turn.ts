import { useState } from "preact/hooks";
import { useBackend } from "../../../backend/backend.ts";
import { type Observable, observable, useValue } from "../../../browser/observable.ts";
import type { OpenRoom } from "../../common/use-room.ts";
import type { Frame } from "../playback/playback.ts";

/** What this device can do about the present turn. */
export interface Turn {
  /** The screen has caught up with the game, and nothing is moving. */
  settled: boolean;
  canRoll: boolean;
  canPick: boolean;
  /** A roll has been asked for and not yet answered. Only the button follows this, so it answers a tap at once. */
  rolling: Observable<boolean>;
  roll(): void;
  pick(index: 0 | 1): void;
}

export function useTurn({ snapshot, send }: OpenRoom, { game, beat, counting }: Frame): Turn {
  const { view, me } = snapshot;
  const { gameId, rollNo } = view;
  const online = useValue(useBackend().connection) === "online";
  const [rolling] = useState(() => observable(false));

  const settled = !beat && !counting && game.rollNo === rollNo && !game.dice === !view.dice;
  const mayAct = settled && online && view.phase === "playing" && me.seats.includes(view.turn);
  const canRoll = mayAct && !view.dice;
  const canPick = mayAct && view.dice !== null;

  async function roll(): Promise<void> {
    if (!canRoll || rolling.get()) return;
    rolling.set(true);
    await send({ type: "roll", gameId, rollNo });
    rolling.set(false);
  }

  const pick = (index: 0 | 1): void => void (canPick && send({ type: "pick", gameId, rollNo, index }));
  return { settled, canRoll, canPick, rolling, roll, pick };
}
