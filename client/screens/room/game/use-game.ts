import { useState } from "preact/hooks";
import { useBackend } from "../../../backend/backend.ts";
import { phrases } from "../../../i18n/i18n.ts";
import { boardName } from "../../../i18n/names.ts";
import { tableName } from "../../../i18n/tables.ts";
import { useTitle } from "../../common/page.tsx";
import type { OpenRoom } from "../../common/use-room.ts";
import type { Frame } from "../playback/playback.ts";
import { usePlayback } from "../playback/use-playback.ts";
import { type Counting, useCounting } from "./counting.ts";
import { useGameSound } from "./game-sound.ts";
import { useKeys } from "./keys.ts";
import type { Panel } from "./panels.tsx";
import { type Asking, useQuestion } from "./question.tsx";
import { allShortcuts, type Shortcut } from "./shortcuts.tsx";
import { type Turn, useTurn } from "./turn.ts";

const t = phrases("game");

/** All that a layout needs to draw the game and to act in it. */
export interface GameState {
  room: OpenRoom;
  frame: Frame;
  turn: Turn;
  count: Counting | null;
  asking: Asking | null;
  heading: string;
  shortcuts: Shortcut[];
  panel: Panel | null;
  open(panel: Panel | null): void;
}

/** The game screen's state and behaviour, whatever its layout: playback, the turn, sound, keys and the open dialog. */
export function useGame(room: OpenRoom): GameState {
  const { code, snapshot } = room;
  const { view, me } = snapshot;
  const [frame, counted] = usePlayback(snapshot);
  const { game } = frame;
  const [panel, open] = useState<Panel | null>(null);
  const asking = useQuestion(snapshot, frame);
  const turn = useTurn(room, frame, asking);
  const sound = useGameSound(snapshot, frame, asking !== null);
  const count = useCounting(view, frame.counting, sound, counted);

  const shortcuts = allShortcuts(snapshot, game, open);
  useKeys({ onSpace: count?.step ?? turn.roll, onPick: turn.pick, shortcuts });

  const { hasNetwork } = useBackend();
  const heading = view.lesson
    ? tableName(view.lesson.animal)
    : hasNetwork
      ? t.common.room(code)
      : boardName(view.board);
  // The room is over from the winning roll on, before the screen has shown it.
  const isMyTurn = view.phase !== "paused" && game.winner === null && me.seats.includes(game.turn);
  useTitle(isMyTurn ? t.game.yourTurnTitle : heading);

  return { room, frame, turn, count, asking, heading, shortcuts, panel, open };
}
