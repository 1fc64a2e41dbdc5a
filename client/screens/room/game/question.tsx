import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Question, Snapshot } from "../../../../shared/room/view.ts";
import { colourOf } from "../../../art/portrait.tsx";
import { useTimer } from "../../../browser/use-timer.ts";
import { phrases } from "../../../i18n/i18n.ts";
import { nameOf } from "../../../i18n/names.ts";
import { Face } from "../../../ui/face.tsx";
import { onDemand } from "../../../ui/on-demand.tsx";
import type { OpenRoom } from "../../common/use-room.ts";
import type { Frame } from "../playback/playback.ts";
import type { Answering } from "../question/question-panel.tsx";

const t = phrases("game");

const QuestionPanel = onDemand(() => import("../question/question-panel.tsx").then((module) => module.QuestionPanel));

/** A question with a picture, or more letters than this, needs the board's place on a phone, unless it is an extra. */
const LONG_QUESTION = 200;

/** Long enough to pass a shared tablet along. */
const HANDOVER_MS = 1500;

export interface Asking extends Answering {
  isLong: boolean;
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

/** An extra question makes way for its player's turn. */
const stepsAside = ({ seat, extra }: Question, { moves }: Snapshot, frame: Frame): boolean =>
  extra === true && (frame.game.turn === seat || moves.slice(frame.moves.length).some((move) => move.seat === seat));

/** The question on the screen. Once answered, it stays until the player has seen how they did. */
export function useQuestion({ snapshot, send }: OpenRoom, frame: Frame): Asking | null {
  const [answered, setAnswered] = useState<Pick<Asking, "question" | "given" | "marking"> | null>(null);
  const shownId = useRef<string | undefined>(undefined);
  const due = dueQuestion(snapshot, frame);
  // The game may roll for a slow player, whose question or marking then stays until the device's next player is asked.
  if (answered && due && due.seat !== answered.question.seat) setAnswered(null);
  const open = due ?? snapshot.me.questions?.find(({ id }) => id === shownId.current);
  const question = answered?.question ?? (open && !stepsAside(open, snapshot, frame) ? open : undefined);
  shownId.current = question?.id;
  if (!question || frame.game.winner !== null) return null;

  const letters = [question.prompt, question.options].join().length;
  return {
    ...answered,
    question,
    isLong: (letters > LONG_QUESTION || question.picture !== undefined) && !question.extra,
    async answer(given) {
      if (answered) return;
      setAnswered({ question, given });
      const marking = await send({ type: "answer", id: question.id, text: given });
      setAnswered(marking ? { question, given, marking } : null);
    },
    goOn: () => setAnswered(null),
  };
}

export function QuestionPlace({ room, asking }: { room: OpenRoom; asking: Asking }): JSX.Element {
  const { view, me } = room.snapshot;
  const { question } = asking;
  const isShared = Boolean(view.lesson) && me.seats.length > 1;
  const [handedOver, handOver] = useState<string | null>(null);
  const next = isShared && handedOver !== question.id && view.seats[question.seat];
  useTimer(isShared ? HANDOVER_MS : 0, () => handOver(question.id), [question.id]);
  return (
    <div class="game-question">
      {next ? (
        <p class="handover middle paper" style={{ "--player": colourOf(next.character) }}>
          <Face character={next.character} mood="happy" />
          <strong>{t.game.yourTurn(nameOf(next))}</strong>
        </p>
      ) : (
        <QuestionPanel key={question.id} seat={view.seats[question.seat]} {...asking} />
      )}
    </div>
  );
}
