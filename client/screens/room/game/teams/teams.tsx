import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as z from "zod/mini";
import { paced } from "../../../../../shared/game/beats.ts";
import { go } from "../../../../browser/navigation.ts";
import { useValue } from "../../../../browser/observable.ts";
import { useClicker } from "../../../../browser/use-clicker.ts";
import { useListener } from "../../../../browser/use-listener.ts";
import { useTimer } from "../../../../browser/use-timer.ts";
import { phrases } from "../../../../i18n/i18n.ts";
import { preference } from "../../../../storage/preferences.ts";
import { Button } from "../../../../ui/button.tsx";
import { sourceName } from "../../../choices/question-names.ts";
import { PlayerNotices } from "../notices.tsx";
import { TopBar } from "../top-bar.tsx";
import type { GameState } from "../use-game.ts";
import { BigQuestion } from "./big-question.tsx";
import { buttonsIn, ClickerHint } from "./clicker.tsx";
import { AskingBar, MarkingBar } from "./controls.tsx";
import "./teams.css";

const t = phrases("teams");

/** How long the class has to see where the last piece landed, or who won, before a press can move on. */
const LOOK_MS = 1500;

/** The ticks that have yet to be sent. They are kept on the device, to outlast a reload. */
const unsent = preference("ticks", z.nullable(z.object({ id: z.string(), right: z.array(z.number()) })), null);

/** Follows `isDue`, but turns true only after `ms`. */
function useDelayed(isDue: boolean, ms: number): boolean {
  const [hasWaited, setWaited] = useState(isDue);
  useEffect(() => void (!isDue && setWaited(false)), [isDue]);
  useTimer(isDue && ms, () => setWaited(true), [isDue]);
  return isDue && hasWaited;
}

/** The clicker while the board or the podium shows. */
function BoardBar({ room, frame, turn, count, onCorrect }: GameState & { onCorrect?(): void }): JSX.Element | null {
  const { view, me } = room.snapshot;
  const isOver = frame.game.winner !== null;
  const hasSeenPodium = useDelayed(isOver, LOOK_MS);
  useClicker({
    next() {
      if (hasSeenPodium && me.missed) go({ screen: "room", code: room.code, page: "report" });
      else if (view.phase === "paused") void room.send({ type: "resume" });
      else if (turn.canPick) turn.pick(buttonsIn(".picks")[1] === 1 ? 1 : 0);
      else (count?.step ?? turn.roll)();
    },
    back() {
      const [dice, at] = buttonsIn(".picks");
      if (turn.canPick) dice[at === 1 ? 0 : 1]?.focus();
      else onCorrect?.();
    },
  });
  if (isOver) return null;
  return (
    <div class="teams-bar">
      {onCorrect && (
        <Button icon="undo" look="glass" onClick={onCorrect}>
          {t.teams.correct}
        </Button>
      )}
      {turn.canPick && <ClickerHint back={t.teams.otherDie} next={t.teams.takeDie} />}
    </div>
  );
}

/** What teams add to the game screen: each round's question, which covers the board until it is marked. */
export function Teams(state: GameState): JSX.Element | null {
  const { room, turn, open } = state;
  const { view, presence } = room.snapshot;
  const { asked, marked, phase } = view;
  const ticks = useValue(unsent);
  const isDue = useDelayed(!!asked && turn.isCaughtUp, paced(LOOK_MS, view.pace));
  const question = phase === "playing" && (isDue ? asked : marked?.id === ticks?.id && marked);
  // Space would roll behind marks that are being changed.
  useListener("keydown", (event) => question && event.key === " " && !event.repeat && event.stopPropagation(), true);
  useClicker({
    blank: () => room.owns && phase !== "over" && room.send({ type: phase === "paused" ? "resume" : "pause" }),
  });

  if (!question) {
    const onCorrect =
      marked && phase === "playing" ? () => unsent.set({ id: marked.id, right: marked.right }) : undefined;
    return room.owns ? <BoardBar {...state} onCorrect={onCorrect} /> : null;
  }
  const { id } = question;
  const right = ticks?.id === id ? ticks.right : [];
  async function mark(): Promise<void> {
    if (await room.send({ type: "mark", id, right })) unsent.set(null);
  }
  return (
    <div class="quiz flex-column">
      <TopBar
        heading={view.questions ? sourceName(view.questions) : ""}
        timeLeft={presence.timeLeft}
        isLastRound={view.lastRound}
        hasOdds={false}
        hasSound
        open={open}
      />
      <PlayerNotices {...state} turn={{ ...turn, isCaughtUp: true }} />
      <BigQuestion key={id} question={question} />
      {room.owns &&
        (question.answer === undefined ? (
          <AskingBar room={room} id={id} />
        ) : (
          <MarkingBar seats={view.seats} right={right} onChange={(right) => unsent.set({ id, right })} onDone={mark} />
        ))}
    </div>
  );
}
