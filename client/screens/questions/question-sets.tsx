import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Stamp } from "../../../shared/library/history.ts";
import type { Value } from "../../../shared/library/kinds.ts";
import { type Item, MOST_PICTURES, MOST_QUESTIONS, pictureIds } from "../../../shared/questions/sources.ts";
import { Icon } from "../../art/icon.tsx";
import { newLibraryId, useLibrary } from "../../backend/library.ts";
import { phrases } from "../../i18n/i18n.ts";
import { Button } from "../../ui/button.tsx";
import { Face } from "../../ui/face.tsx";
import { useDroppedFile } from "../../ui/files.tsx";
import { LongList } from "../../ui/long-list.tsx";
import { showToast, valueOrToast } from "../../ui/toast.tsx";
import { ImportDialog } from "../choices/question-import/import-dialog.tsx";
import { setName } from "../choices/question-names.ts";
import { UnsentNotice } from "../choices/unsent-notice.tsx";
import { Page } from "../common/page.tsx";
import { SetEditor } from "./set-editor.tsx";
import "./question-sets.css";

const t = phrases("questions", "sets");

type OwnSet = Value<"set">;

interface OpenSet {
  id: string;
  set: OwnSet;
  /** The library's entry that `set` was read from. A new set has none until its first change. */
  base?: Stamp;
}

/** This device's question sets, or the one that is open. */
export function QuestionSets(): JSX.Element {
  const { library, items } = useLibrary("set");
  const [open, setOpen] = useState<OpenSet | null>(null);
  const [importing, setImporting] = useState<{ dropped?: File } | null>(null);
  useDroppedFile((dropped) => setImporting({ dropped }));

  async function read(id: string): Promise<OpenSet | undefined> {
    const base = library.entry(id);
    const set = await valueOrToast(library.load(id));
    return set && { id, set, base };
  }
  // A set is saved whole, so an edit to an old copy would be kept apart from what another tab has done since.
  useEffect(() => {
    if (!open || library.entry(open.id)?.changedAt === open.base?.changedAt) return;
    void read(open.id).then((fresh) => fresh && setOpen((now) => (now === open ? fresh : now)));
  }, [open, items]);

  function keep(id: string, set: OwnSet): boolean {
    const isTooLong = set.items.length > MOST_QUESTIONS;
    if (isTooLong || pictureIds(set.items).size > MOST_PICTURES) {
      showToast(isTooLong ? t.importing.refusals["too-many"] : t.picture.tooMany);
      return false;
    }
    const kept = library.put(id, set, open?.base);
    if (kept.ok) setOpen({ id, set, base: library.entry(id) });
    else showToast(t.reasons[kept.reason]);
    return kept.ok;
  }
  function add(questions: Item[], name: string): boolean {
    if (open) return keep(open.id, { ...open.set, items: [...open.set.items, ...questions] });
    return keep(newLibraryId(), { kind: "set", name, items: questions });
  }

  return (
    <>
      {open ? (
        <SetEditor
          key={open.id}
          set={open.set}
          onChange={(set) => keep(open.id, set)}
          onImport={() => setImporting({})}
          onDelete={() => library.delete(open.id)}
          onClose={() => setOpen(null)}
        />
      ) : (
        <Page title={t.home.questions}>
          <UnsentNotice kind="set" />
          <div class="card stack stack-wide sets-start">
            <p class="sets-intro with-start">
              <Face character="owl" />
              {t.sets.intro}
            </p>
            <div class="tiles">
              <Button icon="upload" look="main" onClick={() => setImporting({})}>
                {t.sets.import}
              </Button>
              <Button
                icon="pencil"
                onClick={() => setOpen({ id: newLibraryId(), set: { kind: "set", name: "", items: [] } })}
              >
                {t.sets.type}
              </Button>
            </div>
          </div>
          <LongList items={[...items].reverse()} keyOf={({ id }) => id} class="sets cards" step={24}>
            {({ id, value }) => (
              <li>
                <button
                  type="button"
                  class="card set-card card-small with-end"
                  onClick={() => read(id).then((found) => found && setOpen(found))}
                >
                  <span>
                    <strong>
                      <bdi>{setName(value.name)}</bdi>
                    </strong>
                    <span class="soft">{t.questionChoice.count(value.count)}</span>
                  </span>
                  <Icon name="forward" />
                </button>
              </li>
            )}
          </LongList>
        </Page>
      )}
      {importing && (
        <ImportDialog {...importing} isAppending={open !== null} onAdd={add} onClose={() => setImporting(null)} />
      )}
    </>
  );
}
