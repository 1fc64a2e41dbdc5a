import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Overview, PupilOverview } from "../../../../shared/lesson/views.ts";
import { phrases } from "../../../i18n/i18n.ts";
import { nameOf } from "../../../i18n/names.ts";
import { Button } from "../../../ui/button.tsx";
import { Switch } from "../../../ui/choice.tsx";
import { Confirm, Dialog } from "../../../ui/dialog.tsx";
import { NameField } from "../../choices/person.tsx";
import { TopicChoice } from "../../choices/question-choice.tsx";
import { useSend } from "../controls.tsx";

const t = phrases("lesson");

interface PupilDialogProps {
  lesson: Overview;
  pupil: PupilOverview;
  onClose(): void;
}

export function PupilDialog({ lesson, pupil, onClose }: PupilDialogProps): JSX.Element {
  const send = useSend(lesson.code);
  const [name, setName] = useState(pupil.named ? pupil.name : "");
  const [topic, setTopic] = useState(pupil.topic);
  const [isRemoving, setRemoving] = useState(false);
  const [into, setInto] = useState<PupilOverview | undefined>(undefined);
  const others = lesson.pupils.filter(({ id }) => id !== pupil.id);
  const isOver = lesson.phase === "over";

  async function chooseTopic(chosen: PupilOverview["topic"]): Promise<void> {
    setTopic(chosen);
    if (!(await send({ type: "set-topic", pupil: pupil.id, topic: chosen }))) setTopic(pupil.topic);
  }

  async function rename(event: Event): Promise<void> {
    event.preventDefault();
    if (await send({ type: "rename", pupil: pupil.id, name })) onClose();
  }

  function merge(event: Event): void {
    event.preventDefault();
    const chosen = new FormData(event.currentTarget as HTMLFormElement).get("into");
    setInto(others.find(({ id }) => id === chosen));
  }

  if (into) {
    return (
      <Confirm
        question={t.lesson.askMerge(nameOf(pupil), nameOf(into))}
        hint={t.lesson.mergeHint(nameOf(pupil), nameOf(into))}
        icon="people"
        yes={t.lesson.merge}
        onYes={() => send({ type: "merge", pupil: pupil.id, into: into.id })}
        onClose={onClose}
      />
    );
  }
  if (isRemoving) {
    return (
      <Confirm
        question={t.lesson.askRemove(nameOf(pupil))}
        hint={t.lesson.removeHint}
        yes={t.lesson.remove}
        onYes={() => send({ type: "remove", pupil: pupil.id })}
        onClose={onClose}
      />
    );
  }
  return (
    <Dialog title={nameOf(pupil)} onClose={onClose}>
      <form class="with-end" onSubmit={rename}>
        <NameField label={t.lobby.name} name={name} fallback={t.characters[pupil.character]} onChange={setName} />
        <Button>{t.lesson.rename}</Button>
      </form>
      {lesson.questions && !isOver && (
        <div class="stack">
          <TopicChoice value={topic} onChange={chooseTopic} />
          <p class="soft">{t.lesson.topicHint}</p>
        </div>
      )}
      {!isOver && (
        <div>
          <Switch
            icon="phone"
            on={pupil.released}
            onChange={(released) => send({ type: "release", pupil: pupil.id, released })}
          >
            {t.lesson.release}
          </Switch>
          {pupil.released && <p class="soft">{t.lesson.releaseHint}</p>}
        </div>
      )}
      {others.length > 0 && (
        <form class="stack" onSubmit={merge}>
          <select class="field" name="into" aria-label={t.lesson.sameAs} required>
            <option value="">{t.lesson.sameAs}</option>
            {others.map((other) => (
              <option key={other.id} value={other.id}>
                {nameOf(other)}
              </option>
            ))}
          </select>
          <Button>{t.lesson.merge}</Button>
        </form>
      )}
      <Button icon="trash" onClick={() => setRemoving(true)}>
        {t.lesson.remove}
      </Button>
    </Dialog>
  );
}
