import { useEffect, useState } from "preact/hooks";
import { paced, walk } from "../../../../shared/game/beats.ts";
import { play } from "../../../../shared/game/game.ts";
import { MOST_ROLLS } from "../../../../shared/room/room.ts";
import type { View } from "../../../../shared/room/view.ts";
import { useBackend } from "../../../backend/backend.ts";
import { type Observable, observable, useValue } from "../../../browser/observable.ts";
import type { OpenRoom } from "../../common/use-room.ts";
import type { Frame } from "../playback/playback.ts";
import { useMarkSeen } from "./missed-moves.tsx";
import type { Asking } from "./question.tsx";

/** What this device can do about the present turn. */
export interface Turn {
  /** The screen has caught up with the game, and nothing is moving. */
  isCaughtUp: boolean;
  owesAnswer: boolean;
  canRoll: boolean;
  canPick: boolean;
  /** A roll has been asked for and not yet answered. Only the button follows this, so it answers a tap at once. */
  rolling: Observable<boolean>;
  roll(): void;
  pick(index: 0 | 1): void;
}

/** Long enough to see two dice that are of no use. */
const NO_CHOICE_MS = 1100;

function canMoveBy(view: View, die: number): boolean {
  const { move } = play(view.board, view.rules, view, die);
  return move.to !== move.from || walk(view, move).length > 0;
}

export function useTurn({ snapshot, send }: OpenRoom, { game, beat, counting }: Frame, asking: Asking | null): Turn {
  const { view, me } = snapshot;
  const { gameId, rollNo } = view;
  const online = useValue(useBackend().connection) === "online";
  const [rolling] = useState(() => observable(false));
  const markSeen = useMarkSeen(snapshot);

  const isCaughtUp = !beat && !counting && game.rollNo === rollNo && !game.dice === !view.dice;
  const mayAct = isCaughtUp && online && view.phase === "playing" && me.seats.includes(view.turn);
  const owesAnswer = mayAct && me.questions?.some(({ seat, extra }) => seat === view.turn && !extra) === true;
  const canRoll = mayAct && !view.dice && !owesAnswer && !view.asked && rollNo < MOST_ROLLS;
  const canPick = mayAct && view.dice !== null;

  async function roll(): Promise<void> {
    if (!canRoll || rolling.get()) return;
    rolling.set(true);
    asking?.goOn();
    markSeen(rollNo + 1);
    await send({ type: "roll", gameId, rollNo });
    rolling.set(false);
  }

  const pick = (index: 0 | 1): void => void (canPick && send({ type: "pick", gameId, rollNo, index }));

  useEffect(() => {
    // With cards, a die that moves nothing may still draw one.
    if (!canPick || !view.dice || view.rules.cards || view.dice.some((die) => canMoveBy(view, die))) return;
    // The bigger may be a six, which rolls again.
    const bigger = view.dice[0] > view.dice[1] ? 0 : 1;
    const timer = setTimeout(() => pick(bigger), paced(NO_CHOICE_MS, view.pace));
    return () => clearTimeout(timer);
  }, [canPick, rollNo]);

  return { isCaughtUp, owesAnswer, canRoll, canPick, rolling, roll, pick };
}
