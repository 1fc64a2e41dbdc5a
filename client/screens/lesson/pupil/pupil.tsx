import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { FAREWELL_MS, type LessonUpdate } from "../../../../shared/lesson/views.ts";
import { Confetti } from "../../../art/confetti.tsx";
import { useAnswer } from "../../../backend/backend.ts";
import { useTimer } from "../../../browser/use-timer.ts";
import { phrases } from "../../../i18n/i18n.ts";
import { myLesson } from "../../../storage/preferences.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { CodeForm } from "../../common/code-form.tsx";
import { GameTool } from "../../common/game-tool.ts";
import { Page } from "../../common/page.tsx";
import { RoomScreen } from "../../room/room.tsx";
import { useLesson } from "../use-lesson.ts";
import { EyesOnTheTeacher } from "./eyes.tsx";
import { Join, NoLesson } from "./join.tsx";
import { Pupils } from "./pupils.tsx";
import "./pupil.css";

const t = phrases("pupil");

/** What is covered hears no keys, but stays open so that its pupil is not away. It gets the focus back where it was. */
function PauseCover({ isPaused, children }: { isPaused: boolean; children: ComponentChildren }): JSX.Element {
  const cover = useRef<HTMLElement>(null);
  const focused = useMemo(() => document.activeElement as HTMLElement | null, [isPaused]);
  const covered = useRef<HTMLElement | null>(null);
  useLayoutEffect(() => {
    (isPaused ? cover : covered).current?.focus();
    covered.current = isPaused ? focused : null;
  }, [isPaused]);
  return (
    <>
      <div class={isPaused ? "pupil-covered" : undefined}>{children}</div>
      {isPaused && (
        <main ref={cover} class="pupil-cover" tabIndex={-1} onKeyDown={(event) => event.stopPropagation()}>
          <EyesOnTheTeacher />
        </main>
      )}
    </>
  );
}

/** The end, which goes by itself even if the server has gone first. Children who share a device are shown no score. */
function Farewell({ update: { code, pupils, scores }, onDone }: { update: LessonUpdate; onDone(): void }): JSX.Element {
  useTimer(FAREWELL_MS, onDone);
  const own = pupils.length === 1 ? scores?.own : undefined;
  return (
    <Page title={t.common.lesson(code)}>
      <div class="card message stack pupil-card">
        <Pupils code={code} pupils={pupils} />
        <div class="stack" role="status">
          <strong>{t.pupil.wellPlayed}</strong>
          {!!own?.answered && <p>{t.pupil.ownScore(own.right, own.answered)}</p>}
          {!!scores?.classRight && <p>{t.pupil.classScore(scores.classRight)}</p>}
        </div>
        <Button icon="check" look="main" once onClick={onDone}>
          {t.common.done}
        </Button>
      </div>
      <div class="card message stack pupil-next">
        <p>{t.pupil.nextCode}</p>
        <CodeForm />
      </div>
      <Confetti />
    </Page>
  );
}

/** The server is told again after a lost connection, or a reload would bring the score back. */
function Done({ code }: { code: string }): JSX.Element {
  useAnswer("lesson:done", { code });
  return <NoLesson code={code} reason="lesson-over" />;
}

/** A device's whole lesson: joining, waiting, its table and the end. */
export function PupilScreen({ code }: { code: string }): JSX.Element {
  const [joined, setJoined] = useState({});
  const [isDone, setDone] = useState(false);
  const [dialog, open] = useState<"who" | "add" | null>(null);
  const answer = useLesson("lesson:watch", code, joined);
  const update = answer?.ok && answer.value.pupil ? answer.value : undefined;
  // Fetched while the class gathers, so that Start shows the board at once. A failure is met again then.
  useEffect(() => void (answer?.ok && import("../../room/game/game.tsx").catch(() => {})), [answer?.ok]);
  useEffect(() => {
    if (update && update.phase !== "over") myLesson.set(code);
    open(null);
  }, [update?.phase === "paused", update?.pupils.length]);

  const title = t.common.lesson(code);
  if (isDone) return <Done code={code} />;
  if (!answer) return <Page title={title} />;
  if (!answer.ok && answer.reason !== "no-such-pupil") return <NoLesson code={code} reason={answer.reason} />;
  if (!update) return <Join code={code} onJoined={() => setJoined({})} />;
  const { phase, room, pupils } = update;
  if (phase === "over") return <Farewell update={update} onDone={() => setDone(true)} />;

  const who = <Pupils code={code} pupils={pupils} onAdd={() => open("add")} />;
  return (
    <PauseCover isPaused={phase === "paused"}>
      {room ? (
        <GameTool.Provider value={<IconButton icon="people" label={t.pupil.who} onClick={() => open("who")} />}>
          <RoomScreen key={room} at={{ screen: "room", code: room, layout: "player" }} isTable />
        </GameTool.Provider>
      ) : (
        <Page title={title}>
          <div class="card message stack pupil-card">
            <div class="stack" role="status">
              <strong>{t.pupil.youAreIn}</strong>
              <p>{t.pupil.waiting}</p>
            </div>
            {who}
          </div>
        </Page>
      )}
      {dialog && (
        <Dialog key={dialog} title={t.pupil[dialog]} wide={dialog === "add"} onClose={() => open(null)}>
          {dialog === "who" ? who : <Join code={code} another onJoined={() => open(null)} />}
        </Dialog>
      )}
    </PauseCover>
  );
}
