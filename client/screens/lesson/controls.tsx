import type { JSX } from "preact";
import type { LessonCommand } from "../../../shared/lesson/commands.ts";
import type { Overview } from "../../../shared/lesson/views.ts";
import type { Reason } from "../../../shared/room/result.ts";
import { useBackend } from "../../backend/backend.ts";
import { goInstead } from "../../browser/navigation.ts";
import { phrases } from "../../i18n/i18n.ts";
import { Button } from "../../ui/button.tsx";
import { ConfirmButton } from "../../ui/dialog.tsx";
import { showToast, valueOrToast } from "../../ui/toast.tsx";
import { Refused } from "../common/refused.tsx";
import "./controls.css";

const t = phrases("lesson");

/** The function tells the teacher if its command is refused, and resolves to whether it was done. */
export function useSend(code: string): (command: LessonCommand) => Promise<boolean> {
  const backend = useBackend();
  return async (command) => (await valueOrToast(backend.request("lesson:command", { code, command }))) !== undefined;
}

/** Start, or else Pause and Finish. The projector and the teacher's view both have them. */
export function Controls({ lesson }: { lesson: Overview }): JSX.Element {
  const send = useSend(lesson.code);
  if (lesson.phase === "gathering") {
    const start = (): unknown => (lesson.pupilCount > 0 ? send({ type: "start" }) : showToast(t.lesson.nobodyYet));
    return (
      <Button icon="play" look="main" once onClick={start}>
        {t.lesson.start}
      </Button>
    );
  }
  const isPaused = lesson.phase === "paused";
  return (
    <>
      <Button
        icon={isPaused ? "play" : "pause"}
        look={isPaused ? "main" : "plain"}
        once
        onClick={() => send({ type: isPaused ? "resume" : "pause" })}
      >
        {isPaused ? t.lesson.resume : t.menu.pause}
      </Button>
      {!lesson.lastRound && (
        <ConfirmButton
          label={t.lesson.finish}
          question={t.lesson.askFinish}
          hint={t.lesson.finishHint}
          icon="flag"
          yes={t.lesson.finish}
          onYes={() => send({ type: "finish" })}
        />
      )}
    </>
  );
}

export function DeleteLesson({ code }: { code: string }): JSX.Element {
  const send = useSend(code);
  const remove = async (): Promise<unknown> => (await send({ type: "delete" })) && goInstead({ screen: "lesson" });
  return (
    <ConfirmButton label={t.lesson.delete} question={t.lesson.askDelete} hint={t.lesson.deleteHint} onYes={remove} />
  );
}

export function LessonRefused({ code, reason }: { code: string; reason: Reason }): JSX.Element {
  const title = t.common.lesson(code);
  if (reason === "not-operator") return <Refused title={title} why={t.lesson.operatorOnly} />;
  return (
    <Refused title={title} why={reason === "damaged" ? t.lesson.damaged : t.reasons[reason]}>
      <Button icon="again" look="main" onClick={() => goInstead({ screen: "lesson" })}>
        {t.lesson.another}
      </Button>
      {reason === "damaged" && <DeleteLesson code={code} />}
    </Refused>
  );
}

export function TimeLeft({ lesson }: { lesson: Overview }): JSX.Element {
  const seconds = Math.ceil(lesson.msLeft / 1000);
  return (
    <p class={`time-left ${lesson.lastRound || seconds <= 60 ? "time-left-short" : ""}`} role="timer">
      {lesson.lastRound ? (
        <span class="time-left-words">{t.lesson.lastRound}</span>
      ) : (
        <>
          <span class="spoken">{t.lesson.timeLeft} </span>
          {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
        </>
      )}
    </p>
  );
}
