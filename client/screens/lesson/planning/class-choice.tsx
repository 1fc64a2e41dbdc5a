import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MOST_PUPILS } from "../../../../shared/lesson/commands.ts";
import { earlierLines, withIds } from "../../../../shared/library/child-ids.ts";
import type { ClassList } from "../../../../shared/library/kinds.ts";
import { LONGEST_NAME, nameFits } from "../../../../shared/room/names.ts";
import { newLibraryId, useLibrary } from "../../../backend/library.ts";
import { go } from "../../../browser/navigation.ts";
import { phrases } from "../../../i18n/i18n.ts";
import { isolated } from "../../../i18n/names.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { Select, textField } from "../../../ui/choice.tsx";
import { Confirm, Dialog } from "../../../ui/dialog.tsx";
import type { PlanProps } from "../../choices/plan.ts";
import { UnsentNotice } from "../../choices/unsent-notice.tsx";
import { classTitle } from "../lesson-names.ts";
import { type NamesDraft, NamesField, namesIn } from "./names-field.tsx";
import { type Changed, SameChild } from "./same-child.tsx";

const t = phrases("lesson");

function problemWith(names: string[]): string | null {
  const tooLong = names.find((name) => !nameFits(name));
  if (tooLong) return t.lesson.nameTooLong(isolated(tooLong.slice(0, 2 * LONGEST_NAME)), LONGEST_NAME);
  if (names.length > MOST_PUPILS) return t.lesson.listTooLong(MOST_PUPILS);
  return names.length === 0 ? t.lesson.listEmpty : null;
}

const BLANK: { name: string; pupils: NamesDraft } = { name: "", pupils: { input: "" } };
/** A new list that was typed and not kept outlives a stray tap beside the dialog. */
let newList = BLANK;

interface ClassDialogProps {
  id: string;
  /** Absent for a new list. */
  list: ClassList | undefined;
  onKept(): void;
  onClose(): void;
}

function ClassDialog({ id, list, onKept, onClose }: ClassDialogProps): JSX.Element {
  const { library } = useLibrary("class");
  const [draft, setDraft] = useState(
    list ? { name: list.name, pupils: { input: "", settled: list.names.join("\n") } } : newList,
  );
  const [base] = useState(library.entry(id));
  const { name, pupils } = draft;
  const [problem, setProblem] = useState<string | null>(null);
  const [changed, setChanged] = useState<Changed | null>(null);
  const [isDeleting, setDeleting] = useState(false);

  function change(next: typeof draft): void {
    if (!list) newList = next;
    setDraft(next);
    setProblem(null);
  }
  async function keep(): Promise<void> {
    const names = await namesIn(pupils);
    if (typeof names === "string") return setProblem(names);
    const found = problemWith(names);
    setProblem(found);
    if (found) return;
    const before = base?.value.names ?? [];
    const next = { names, ...earlierLines(names, before) };
    const isInDoubt = next.sure.includes(-1) && before.some((_, line) => !next.sure.includes(line));
    if (isInDoubt) setChanged(next);
    else put(next);
  }
  function put({ names, likely }: Changed): void {
    const value = { name: name.trim(), names };
    const kept = library.put(id, base ? withIds(value, base.value, Date.now(), likely) : value, base);
    setChanged(null);
    if (kept.ok) {
      if (!list) newList = BLANK;
      onKept();
      onClose();
    } else setProblem(t.reasons[kept.reason]);
  }

  if (isDeleting) {
    return (
      <Confirm
        question={t.lesson.askDeleteList}
        hint={t.lesson.deleteListHint}
        onYes={() => library.delete(id)}
        onClose={onClose}
      />
    );
  }
  if (changed && base) {
    return (
      <Dialog title={t.lesson.classList} onClose={onClose}>
        <SameChild changed={changed} before={base.value.names} onChange={setChanged} />
        <div class="tiles">
          <Button icon="back" onClick={() => setChanged(null)}>
            {t.common.back}
          </Button>
          <Button icon="check" look="main" onClick={() => put(changed)}>
            {t.lesson.keep}
          </Button>
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog title={t.lesson.classList} onClose={onClose}>
      <label class="stack">
        {t.lesson.listName}
        <input {...textField(name, (next) => change({ name: next, pupils }))} maxLength={100} />
      </label>
      <NamesField draft={pupils} onChange={(next) => change({ name, pupils: next })} />
      <p class="soft">{t.lesson.listHint}</p>
      {problem && (
        <p role="alert">
          <strong>{problem}</strong>
        </p>
      )}
      <div class="tiles">
        {list && (
          <Button icon="trash" onClick={() => setDeleting(true)}>
            {t.common.delete}
          </Button>
        )}
        <Button icon="check" look="main" onClick={keep}>
          {t.lesson.keep}
        </Button>
      </div>
    </Dialog>
  );
}

/** The plan's `classId` is that of one of the operator's class lists, or else stands for none. */
export function ClassChoice({ plan, onChange }: PlanProps): JSX.Element {
  const { classId: id = "" } = plan;
  const choose = (classId: string): void => onChange({ ...plan, classId });
  const { items } = useLibrary("class");
  const [editing, edit] = useState<string | null>(null);
  const listOf = (wanted: string): ClassList | undefined => items.find((item) => item.id === wanted)?.value;
  const lists = items.map(({ id, value }) => [id, classTitle(value.name, value.names.length)] as const);
  const options = [["", t.lesson.noList] as const, ...lists];
  return (
    <div class="stack">
      <h2 class="lesson-label">{t.lesson.classList}</h2>
      {items.length > 0 && (
        <div class="class-choice row">
          <Select label={t.lesson.classList} quiet options={options} value={listOf(id) ? id : ""} onChange={choose} />
          {listOf(id) && <IconButton icon="pencil" look="plain" label={t.lesson.editList} onClick={() => edit(id)} />}
        </div>
      )}
      {items.length === 0 && <p class="soft">{t.lesson.noList}</p>}
      <UnsentNotice kind="class" />
      {listOf(id) && (
        <Button icon="chart" onClick={() => go({ screen: "progress", id, draft: plan })}>
          {t.progress.title}
        </Button>
      )}
      <Button icon="list" onClick={() => edit(newLibraryId())}>
        {t.lesson.newList}
      </Button>
      {editing && (
        <ClassDialog id={editing} list={listOf(editing)} onKept={() => choose(editing)} onClose={() => edit(null)} />
      )}
    </div>
  );
}
