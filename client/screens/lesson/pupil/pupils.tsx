import type { JSX } from "preact";
import { MOST_SEATS } from "../../../../shared/game/game.ts";
import type { LessonUpdate } from "../../../../shared/lesson/views.ts";
import { Standing } from "../../../art/standing.tsx";
import { useBackend } from "../../../backend/backend.ts";
import { phrases } from "../../../i18n/i18n.ts";
import { nameOf } from "../../../i18n/names.ts";
import { Button } from "../../../ui/button.tsx";
import { valueOrToast } from "../../../ui/toast.tsx";

const t = phrases("pupil");

interface PupilsProps extends Pick<LessonUpdate, "code" | "pupils"> {
  /** Absent once nobody can come or go. */
  onAdd?(): void;
}

/** Who is on this device. */
export function Pupils({ code, pupils, onAdd }: PupilsProps): JSX.Element {
  const backend = useBackend();
  const leave = (pupil: string): unknown => valueOrToast(backend.request("lesson:leave", { code, pupil }));
  return (
    <>
      <ul class="pupils wrapping">
        {pupils.map((pupil) => (
          <li key={pupil.id} class="stack">
            <div class="pupil-figure">
              <Standing character={pupil.character} mood="happy" />
            </div>
            <h2 translate={false}>{nameOf(pupil)}</h2>
            {onAdd && !pupil.hasAnswered && (
              <Button once onClick={() => leave(pupil.id)}>
                {t.pupil.notMe}
                {pupils.length > 1 && <span class="spoken">: {nameOf(pupil)}</span>}
              </Button>
            )}
          </li>
        ))}
      </ul>
      {onAdd &&
        (pupils.length < MOST_SEATS ? (
          <Button icon="plus" once onClick={onAdd}>
            {t.pupil.add}
          </Button>
        ) : (
          <p class="soft">{t.reasons["device-full"]}</p>
        ))}
    </>
  );
}
