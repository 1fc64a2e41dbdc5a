import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Entry, Summary } from "../../../shared/library/kinds.ts";
import type { Item, QuestionSet } from "../../../shared/questions/sources.ts";
import type { Backend } from "../../backend/backend.ts";
import { libraryOf, newLibraryId, useLibrary } from "../../backend/library.ts";
import { phrases } from "../../i18n/i18n.ts";
import { Button } from "../../ui/button.tsx";
import { Choice } from "../../ui/choice.tsx";
import { dialogOnDemand } from "../../ui/on-demand.tsx";
import { showToast } from "../../ui/toast.tsx";
import { type NamedSet, NO_SET, type Plan } from "./plan.ts";
import { setName } from "./question-names.ts";
import { UnsentNotice } from "./unsent-notice.tsx";

const t = phrases("questions");
const ImportDialog = dialogOnDemand(() =>
  import("./question-import/import-dialog.tsx").then((module) => module.ImportDialog),
);

/** A room's set, or a practice, need not be one of this device's. */
const ELSEWHERE = "";

/** The plan with the items of its set, as they are now. If it has no set to fetch, this asks for one. */
export async function withItems(backend: Backend, plan: Plan): Promise<Plan | undefined> {
  const { questions } = plan.settings;
  if (!questions || !("count" in questions) || (questions.count > 0 && !questions.id)) return plan;
  const set = questions.id ? await libraryOf(backend, "set").load(questions.id) : undefined;
  if (set?.ok && set.value?.items.length) return { ...plan, settings: { ...plan.settings, questions: set.value } };
  showToast(set?.ok === false ? t.reasons[set.reason] : t.questionChoice.needsSet);
  return undefined;
}

interface SetChoiceProps {
  value: QuestionSet | NamedSet;
  onChange(set: NamedSet): void;
  /** The chosen set has been deleted or emptied. Without this, another has to be chosen. */
  onGone?(): void;
}

/** One of this device's sets. A new one is added in a dialog, so the set-up stays as it is. */
export function SetChoice({ value, onChange, onGone }: SetChoiceProps): JSX.Element {
  const { library, items, isLoaded } = useLibrary("set");
  const sets = items.filter((entry) => entry.value.count > 0).reverse();
  const [isImporting, setImporting] = useState(false);
  const chosenId = "items" in value ? ELSEWHERE : (value.id ?? (value.count > 0 ? ELSEWHERE : undefined));
  const chosen = sets.find(({ id }) => id === chosenId);

  function pick(id: string): void {
    const entry = library.entry(id);
    if (entry) onChange({ kind: "set", ...entry.value, id });
  }

  // The newest set is the likeliest, and the chosen one may have been edited since.
  useEffect(() => {
    if (!isLoaded || chosenId === ELSEWHERE) return;
    const entry = chosenId ? chosen : sets[0];
    if (entry) pick(entry.id);
    else if (chosenId && onGone) onGone();
    else if (chosenId) onChange({ ...NO_SET, id: chosenId });
  }, [isLoaded, chosen?.changedAt]);

  function add(questions: Item[], name: string): boolean {
    const id = newLibraryId();
    const kept = library.put(id, { kind: "set", name, items: questions });
    if (kept.ok) pick(id);
    else showToast(t.reasons[kept.reason]);
    return kept.ok;
  }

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
            {(id) => <SetFace entry={sets.find((entry) => entry.id === id)} name={value.name} />}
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
