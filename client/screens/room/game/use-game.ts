import { useRef, useState } from "preact/hooks";
import { isUnfinished } from "../../../../shared/room/match.ts";
import { useBackend } from "../../../backend/backend.ts";
import { go, HOME, type Layout } from "../../../browser/navigation.ts";
import { useListener } from "../../../browser/use-listener.ts";
import { phrases } from "../../../i18n/i18n.ts";
import { boardName } from "../../../i18n/names.ts";
import { tableName } from "../../../i18n/sentences.ts";
import { letterKeys } from "../../../storage/preferences.ts";
import { useTitle } from "../../common/page.tsx";
import type { OpenRoom } from "../../common/use-room.ts";
import { partyOf } from "../load-party.ts";
import type { HandState } from "../party/use-hand.ts";
import type { Frame } from "../playback/playback.ts";
import { usePlayback } from "../playback/use-playback.ts";
import { type Counting, useCounting } from "./counting.ts";
import { useGameSound } from "./game-sound.ts";
import type { Panel } from "./panels.tsx";
import { type Asking, useQuestion } from "./question.tsx";
import { allShortcuts, type Shortcut } from "./shortcuts.tsx";
import { type Turn, useTurn } from "./turn.ts";

const t = phrases("game");

interface Keys {
  onSpace(): void;
  onPick(index: 0 | 1): void;
  shortcuts: Shortcut[];
}

/** On a keyboard with other letters, the key in the same place does it. */
function letterOf({ key, code }: KeyboardEvent): string {
  if (key === "؟") return "?";
  return (/^[ -~]$/.test(key) || key.length > 1 ? key : code.replace(/^Key|^Digit/, "")).toLowerCase();
}

/** A dialog stops its keys from getting here, and a focused control keeps Space for itself. */
function useKeys(keys: Keys): void {
  const spaceIsOurs = useRef(false);
  function down(event: KeyboardEvent): void {
    const target = event.target as Element;
    if (event.ctrlKey || event.metaKey || event.altKey || target.closest("input, select, textarea")) return;
    const letter = letterOf(event);
    if (event.repeat) {
      // A held key is one press, wherever the focus has gone since.
      if (letter === " " || letter === "enter") event.preventDefault();
    } else if (letter === " ") {
      spaceIsOurs.current = !target.closest("button:not([data-space]), a, summary");
      if (spaceIsOurs.current) {
        event.preventDefault();
        keys.onSpace();
      }
    } else if (!letterKeys.get()) return;
    else if (letter === "1" || letter === "2") keys.onPick(letter === "1" ? 0 : 1);
    else keys.shortcuts.find((shortcut) => shortcut.letter === letter)?.run();
  }
  function up(event: KeyboardEvent): void {
    if (event.key !== " " || !spaceIsOurs.current) return;
    // Otherwise letting go would click whichever button has the focus by now.
    event.preventDefault();
    spaceIsOurs.current = false;
  }
  useListener("keydown", down);
  useListener("keyup", up);
}

export interface GameProps {
  room: OpenRoom;
  layout: Layout;
  onReset(): void;
  /** Opens the story of the last game to have ended here, if one has. */
  openStory: (() => void) | null;
}

/** All that the parts of the screen need to draw the game and to act in it. */
export interface GameState extends GameProps {
  frame: Frame;
  turn: Turn;
  count: Counting | null;
  asking: Asking | null;
  /** With cards. */
  hand: HandState | undefined;
  heading: string;
  shortcuts: Shortcut[];
  panel: Panel | null;
  open(panel: Panel | null): void;
  newGame(): void;
}

/** The game screen's state and behaviour, whatever its layout: playback, the turn, sound, keys and the open dialog. */
export function useGame(props: GameProps): GameState {
  const { room, layout } = props;
  const { code, snapshot } = room;
  const { view, me } = snapshot;
  const [frame, counted] = usePlayback(snapshot);
  const { game } = frame;
  const [panel, open] = useState<Panel | null>(null);
  const asking = useQuestion(room, frame);
  const turn = useTurn(room, frame, asking);
  const hand = partyOf(view)?.useHand(room, frame, turn, layout === "display");
  const sound = useGameSound(snapshot, frame, asking !== null || (!!view.asked && turn.isCaughtUp));
  const count = useCounting(view, frame.counting, sound, counted);

  const shortcuts = allShortcuts(snapshot, game, open);
  // The rest of a word may still be coming when its question goes, for a turn or at the end of a game.
  const mayBeTyping = useRef(false);
  if (asking) mayBeTyping.current = asking.question.input === "text" && !asking.marking;
  useKeys({ onSpace: count?.step ?? turn.roll, onPick: turn.pick, shortcuts: mayBeTyping.current ? [] : shortcuts });

  const { hasNetwork } = useBackend();
  const heading = view.lesson
    ? tableName(view.lesson.animal)
    : hasNetwork
      ? t.common.room(code)
      : boardName(view.board);
  // The room is over from the winning roll on, before the screen has shown it.
  const isMyTurn = view.phase !== "paused" && game.winner === null && me.seats.includes(game.turn);
  useTitle(isMyTurn ? t.game.yourTurnTitle : heading);

  // A guest's New game only leaves, and their seat waits while there is more to play.
  function leave(): void {
    if (me.seats.length > 0 && !isUnfinished(view)) void room.send({ type: "leave" });
    go(HOME);
  }
  const newGame = room.owns ? props.onReset : leave;
  return { ...props, frame, turn, count, asking, hand, heading, shortcuts, panel, open, newGame };
}
