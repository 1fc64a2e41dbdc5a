import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Entry, Summary } from "../../../shared/library/kinds.ts";
import type { Item, QuestionSet } from "../../../shared/questions/sources.ts";
import { sameJson } from "../../../shared/room/view.ts";
import { newLibraryId, useLibrary } from "../../backend/library.ts";
import { phrases } from "../../i18n/i18n.ts";
import { Button } from "../../ui/button.tsx";
import { Choice } from "../../ui/choice.tsx";
import { dialogOnDemand } from "../../ui/on-demand.tsx";
import { showToast, valueOrToast } from "../../ui/toast.tsx";
import { setName } from "./question-names.ts";
import { UnsentNotice } from "./unsent-notice.tsx";

const t = phrases("questions");
const ImportDialog = dialogOnDemand(() =>
  import("./question-import/import-dialog.tsx").then((module) => module.ImportDialog),
);

/** A room's set may be known by its name alone, and need not be one of this device's. */
const ELSEWHERE = "";

interface SetChoiceProps {
  value: QuestionSet | Summary<"set"> | null;
  onChange(set: QuestionSet): void;
}

/** One of this device's sets. A new one is added in a dialog, so the set-up stays as it is. */
export function SetChoice({ value, onChange }: SetChoiceProps): JSX.Element {
  const { library, items, isLoaded } = useLibrary("set");
  const sets = items.filter((entry) => entry.value.count > 0).reverse();
  const [isImporting, setImporting] = useState(false);
  const [pickedId, setPickedId] = useState<string>();
  const latest = useRef<typeof onChange | null>(null);
  latest.current = onChange;
  useEffect(
    () => () => {
      latest.current = null;
    },
    [],
  );

  async function pick(id: string): Promise<void> {
    const set = id !== ELSEWHERE && (await valueOrToast(library.load(id)));
    if (!set) return;
    setPickedId(id);
    if (!sameJson(set, value)) latest.current?.(set);
  }

  // The newest set is the likeliest. A set-up's copy of a set may have been edited since, and its name finds it.
  const hasItems = value !== null && "items" in value && value.items.length > 0;
  const namesakes = sets.filter((entry) => entry.value.name === value?.name);
  const same = hasItems && namesakes.length === 1 ? namesakes[0] : undefined;
  useEffect(() => {
    const entry = value ? same : sets[0];
    if (isLoaded && entry) void pick(entry.id);
  }, [isLoaded]);

  function add(questions: Item[], name: string): boolean {
    const [id, set] = [newLibraryId(), { kind: "set" as const, name, items: questions }];
    const kept = library.put(id, set);
    if (kept.ok) {
      setPickedId(id);
      onChange(set);
    } else showToast(t.reasons[kept.reason]);
    return kept.ok;
  }

  const chosenId = value ? (pickedId ?? same?.id ?? ELSEWHERE) : undefined;
  const ids = [...(chosenId === ELSEWHERE ? [ELSEWHERE] : []), ...sets.map(({ id }) => id)];
  return (
    <>
      {ids.length > 0 && (
        <div class="set-choice">
          <Choice
            label={t.questionChoice.whichSet}
            quiet
            look="pictures"
            options={ids}
            value={chosenId}
            onChange={pick}
          >
            {(id) => <SetFace entry={sets.find((entry) => entry.id === id)} name={value?.name ?? ""} />}
          </Choice>
        </div>
      )}
      {ids.length === 0 && isLoaded && <p>{t.questionChoice.noSets}</p>}
      <UnsentNotice kind="set" />
      <Button icon="plus" onClick={() => setImporting(true)}>
        {t.questionChoice.addSet}
      </Button>
      {isImporting && <ImportDialog onAdd={add} onClose={() => setImporting(false)} />}
    </>
  );
}

function SetFace({ entry, name }: { entry: Entry<Summary<"set">> | undefined; name: string }): JSX.Element {
  return (
    <>
      <bdi class="set-choice-name">{setName(entry?.value.name ?? name)}</bdi>
      {entry && <small>{t.questionChoice.count(entry.value.count)}</small>}
    </>
  );
}
