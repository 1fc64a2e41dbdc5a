import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Question, Snapshot } from "../../../../shared/room/view.ts";
import { colourOf } from "../../../art/portrait.tsx";
import { useBackend } from "../../../backend/backend.ts";
import { phrases } from "../../../i18n/i18n.ts";
import { nameOf } from "../../../i18n/names.ts";
import { Face } from "../../../ui/face.tsx";
import { onDemand } from "../../../ui/on-demand.tsx";
import type { OpenRoom } from "../../common/use-room.ts";
import type { Frame } from "../playback/playback.ts";
import { draft } from "../question/draft.ts";

const t = phrases("game");

const QuestionPanel = onDemand(() => import("../question/question-panel.tsx").then((module) => module.QuestionPanel));

/** A question of more letters than this needs the board's place on a phone, unless it is an extra. */
const LONG_QUESTION = 200;
const LETTERS_PER_PICTURE = 120;

/** Long enough to pass a shared tablet along. */
const HANDOVER_MS = 1500;

export interface Asking {
  question: Question;
  isUnanswered: boolean;
  isLong: boolean;
  done(): void;
}

/** Alone on a device, a player answers as soon as their own move has been shown. Those who share one wait their turn. */
function dueQuestion({ me, moves }: Snapshot, frame: Frame): Question | undefined {
  const unshown = moves.slice(frame.moves.length);
  return me.questions?.find(({ seat }) =>
    me.seats.length > 1
      ? frame.game.turn === seat && unshown.length === 0
      : unshown.every((move) => move.seat !== seat),
  );
}

/** An extra question makes way for its player's turn, unless its answer is on the way to be marked. */
const stepsAside = ({ seat, extra }: Question, { moves }: Snapshot, frame: Frame): boolean =>
  extra === true &&
  !draft.isSent &&
  (frame.game.turn === seat || moves.slice(frame.moves.length).some((move) => move.seat === seat));

/** The question on the screen. Once answered, it stays until the player has seen how they did. */
export function useQuestion(snapshot: Snapshot, frame: Frame): Asking | null {
  const shown = useRef<Question | undefined>(undefined);
  const [, draw] = useState({});
  const isUnanswered = (): boolean => snapshot.me.questions?.some(({ id }) => id === shown.current?.id) === true;
  // On a shared device the game may roll for a slow player, whose question then makes way for the next player's.
  if (!shown.current || isUnanswered()) shown.current = dueQuestion(snapshot, frame) ?? shown.current;
  if (shown.current && isUnanswered() && stepsAside(shown.current, snapshot, frame)) shown.current = undefined;
  const question = shown.current;
  const { hasNetwork } = useBackend();
  useEffect(() => {
    if (hasNetwork) for (const id of snapshot.me.pictures ?? []) new Image().src = `/pictures/${id}`;
  }, [`${snapshot.me.pictures}`]);
  if (!question || frame.game.winner !== null) return null;

  function done(): void {
    shown.current = undefined;
    draw({});
  }
  const letters = [question.prompt, question.options].join().length;
  const isLong = letters + (question.picture ? LETTERS_PER_PICTURE : 0) > LONG_QUESTION;
  return { question, isUnanswered: isUnanswered(), isLong: isLong && !question.extra, done };
}

export function QuestionPlace({ room, asking: { question, done } }: { room: OpenRoom; asking: Asking }): JSX.Element {
  const { view, me } = room.snapshot;
  const isShared = Boolean(view.lesson) && me.seats.length > 1;
  const [handedOver, handOver] = useState<string | null>(null);
  const next = isShared && handedOver !== question.id && view.seats[question.seat];
  useEffect(() => {
    const timer = setTimeout(() => handOver(question.id), isShared ? HANDOVER_MS : 0);
    return () => clearTimeout(timer);
  }, [question.id]);
  return (
    <div class="game-question">
      {next ? (
        <p class="handover paper" style={{ "--player": colourOf(next.character) }}>
          <Face character={next.character} mood="happy" />
          <strong>{t.game.yourTurn(nameOf(next))}</strong>
        </p>
      ) : (
        <QuestionPanel key={question.id} room={room} question={question} onDone={done} />
      )}
    </div>
  );
}
