import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Identity } from "../../../../shared/lesson/views.ts";
import { Confetti } from "../../../art/confetti.tsx";
import { Standing } from "../../../art/standing.tsx";
import { phrases } from "../../../i18n/i18n.ts";
import { nameOf } from "../../../i18n/names.ts";
import { CodeForm } from "../../common/code-form.tsx";
import { Page } from "../../common/page.tsx";
import { Refused } from "../../common/refused.tsx";
import { RoomScreen } from "../../room/room.tsx";
import { useLesson } from "../use-lesson.ts";
import { EyesOnTheTeacher } from "./eyes.tsx";
import { Join } from "./join.tsx";
import "./pupil.css";

const t = phrases("pupil");

/** What is covered stays open, so that its pupil is not counted as away, and gets the focus back where it was. */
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
        <main ref={cover} class="pupil-cover" tabIndex={-1}>
          <EyesOnTheTeacher />
        </main>
      )}
    </>
  );
}

function PupilCard({ pupil, children }: { pupil: Identity; children: ComponentChildren }): JSX.Element {
  return (
    <div class="card message stack pupil-card">
      <div class="pupil-figure">
        <Standing character={pupil.character} mood="happy" />
      </div>
      <h2 translate={false}>{nameOf(pupil)}</h2>
      <div class="stack" role="status">
        {children}
      </div>
    </div>
  );
}

/** A pupil's whole lesson: joining, waiting, their table and the end. */
export function PupilScreen({ code }: { code: string }): JSX.Element {
  const [joined, setJoined] = useState({});
  const answer = useLesson("lesson:watch", code, joined);
  // Fetched while the class gathers, so that Start shows the board at once. A failure is met again then.
  useEffect(() => void (answer?.ok && import("../../room/game/game.tsx").catch(() => {})), [answer?.ok]);

  const title = t.pupil.title(code);
  if (!answer) return <Page title={title} />;
  if (!answer.ok && answer.reason !== "no-such-pupil") return <Refused title={title} why={t.reasons[answer.reason]} />;
  if (!answer.ok || !answer.value.pupil) return <Join code={code} onJoined={() => setJoined({})} />;

  const { phase, room, pupil, scores } = answer.value;
  if (phase === "over") {
    return (
      <Page title={title}>
        <PupilCard pupil={pupil}>
          <strong>{t.pupil.wellPlayed}</strong>
          {!!scores?.own.answered && <p>{t.pupil.ownScore(scores.own.right, scores.own.answered)}</p>}
          {!!scores?.classRight && <p>{t.pupil.classScore(scores.classRight)}</p>}
        </PupilCard>
        <div class="card message stack pupil-next">
          <p>{t.pupil.nextCode}</p>
          <CodeForm />
        </div>
        <Confetti />
      </Page>
    );
  }
  return (
    <PauseCover isPaused={phase === "paused"}>
      {room ? (
        <RoomScreen key={room} code={room} layout="player" isTable />
      ) : (
        <Page title={title}>
          <PupilCard pupil={pupil}>
            <strong>{t.pupil.youAreIn}</strong>
            <p>{t.pupil.waiting}</p>
          </PupilCard>
        </Page>
      )}
    </PauseCover>
  );
}
