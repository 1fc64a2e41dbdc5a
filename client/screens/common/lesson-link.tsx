import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { isTemporary } from "../../../shared/protocol/asking.ts";
import { useAnswer } from "../../backend/backend.ts";
import { go } from "../../browser/navigation.ts";
import { phrases } from "../../i18n/i18n.ts";
import { myLesson } from "../../storage/preferences.ts";
import { Button } from "../../ui/button.tsx";

const t = phrases("pupil");

export function LessonLink({ code }: { code: string }): JSX.Element {
  return (
    <div class="card message stack">
      <Button icon="play" look="main" onClick={() => go({ screen: "room", code })}>
        {t.pupil.backTo(code)}
      </Button>
    </div>
  );
}

/** A pupil's way back, for as long as their lesson goes on. */
export function MyLesson({ code }: { code: string }): JSX.Element | null {
  const answer = useAnswer("lesson:names", { code }, { everyMs: 10_000 });
  useEffect(() => void (answer && !answer.ok && !isTemporary(answer) && myLesson.set(null)), [answer]);
  return answer?.ok ? <LessonLink code={code} /> : null;
}
