import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { questionTable } from "../../../shared/files/questions/write.ts";
import type { Value } from "../../../shared/library/kinds.ts";
import type { Item } from "../../../shared/questions/sources.ts";
import { sameJson } from "../../../shared/room/view.ts";
import { closeOnBack } from "../../browser/navigation.ts";
import { phrases } from "../../i18n/i18n.ts";
import { isolated } from "../../i18n/names.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Switch, textField } from "../../ui/choice.tsx";
import { ConfirmButton } from "../../ui/dialog.tsx";
import { LongList } from "../../ui/long-list.tsx";
import { Notice } from "../../ui/notice.tsx";
import { SetNameField } from "../choices/question-import/import-dialog.tsx";
import { ItemView, SetWarnings } from "../choices/question-import/item-view.tsx";
import { setName } from "../choices/question-names.ts";
import { SaveTable } from "../choices/saving/save-table.tsx";
import { UnsentNotice } from "../choices/unsent-notice.tsx";
import { Page } from "../common/page.tsx";
import { ItemDialog } from "./item-dialog.tsx";

const t = phrases("questions", "sets");
const SEARCHED_FROM = 10;

interface SetEditorProps {
  set: Value<"set">;
  /** Says whether the change was kept. */
  onChange(set: Value<"set">): boolean;
  onImport(): void;
  onDelete(): void;
  onClose(): void;
}

interface Numbered {
  index: number;
  item: Item;
}

/** One set. Every change is kept as it is made. */
export function SetEditor({ set, onChange, onImport, onDelete, onClose }: SetEditorProps): JSX.Element {
  const { items } = set;
  const title = isolated(setName(set.name));
  const [editing, edit] = useState<Numbered | "new" | null>(null);

  const [removed, setRemoved] = useState<Numbered | null>(null);
  const [search, setSearch] = useState("");
  useLayoutEffect(() => closeOnBack(onClose), []);

  const areTyped = items.length > 0 && items.every(({ typed }) => typed);
  const edited = editing === "new" ? null : editing;
  const editedAt = edited ? indexNow(items, edited) : -1;
  const shown = useMemo(() => matching(items, search), [items, search]);
  const drawItem = useMemo(
    () =>
      ({ index, item }: Numbered): JSX.Element => (
        <ItemView number={index + 1} item={item}>
          <IconButton icon="pencil" look="plain" label={t.sets.edit(index + 1)} onClick={() => edit({ index, item })} />
        </ItemView>
      ),
    [],
  );

  function splice(index: number, count: number, ...added: Item[]): boolean {
    setRemoved(null);
    return onChange({ ...set, items: [...items.slice(0, index), ...added, ...items.slice(index + count)] });
  }
  function save(item: Item): boolean {
    return editedAt < 0 ? splice(items.length, 0, item) : splice(editedAt, 1, item);
  }
  function remove(): void {
    edit(null);
    if (editedAt >= 0 && splice(editedAt, 1)) setRemoved({ index: editedAt, item: items[editedAt] as Item });
  }
  function typeAll(on: boolean): void {
    onChange({ ...set, items: items.map(({ typed: _typed, ...item }) => (on ? { ...item, typed: true } : item)) });
  }
  function deleteSet(): void {
    onDelete();
    onClose();
  }

  return (
    <Page
      title={title}
      emblem={<IconButton icon="back" label={t.common.back} onClick={onClose} />}
      footer={
        removed ? (
          <Notice icon="trash" text={t.sets.deleted}>
            <Button icon="undo" onClick={() => splice(removed.index, 0, removed.item)}>
              {t.sets.undo}
            </Button>
            <IconButton icon="close" look="plain" label={t.common.close} onClick={() => setRemoved(null)} />
          </Notice>
        ) : (
          <Button icon="plus" look="main" onClick={() => edit("new")}>
            {t.sets.addQuestion}
          </Button>
        )
      }
    >
      <UnsentNotice kind="set" />
      <div class="set-editor column fill">
        <div class="card stack">
          <SetNameField name={set.name} onChange={(name) => onChange({ ...set, name })} />
          {items.length > 0 && (
            <Switch icon="pencil" on={areTyped} onChange={typeAll}>
              {t.sets.allTyped}
            </Switch>
          )}
          <div class="tiles">
            <Button icon="upload" onClick={onImport}>
              {t.sets.import}
            </Button>
            {items.length > 0 && <SaveTable name={setName(set.name)} rows={() => questionTable(items)} />}
            <ConfirmButton
              look="plain"
              label={t.common.delete}
              question={t.sets.askDelete(title)}
              hint={t.sets.deleteHint}
              onYes={deleteSet}
            />
          </div>
        </div>
        <section class="card stack">
          <h2>{t.questionChoice.count(shown.length)}</h2>
          {items.length > 1 && <SetWarnings items={items} />}
          {(items.length >= SEARCHED_FROM || search) && (
            <input
              {...textField(search, setSearch)}
              type="search"
              aria-label={t.sets.search}
              placeholder={t.sets.search}
            />
          )}
          <LongList items={shown} keyOf={({ index }) => index} tag="ol">
            {drawItem}
          </LongList>
        </section>
      </div>
      {editing && (
        <ItemDialog
          item={edited?.item}
          areTyped={areTyped}
          onSave={save}
          onDelete={remove}
          onClose={() => edit(null)}
        />
      )}
    </Page>
  );
}

/** Another tab may have moved a question while it was being edited. If it has changed or deleted it, this is -1. */
function indexNow(items: Item[], { index, item }: Numbered): number {
  return sameJson(items[index], item) ? index : items.findIndex((each) => sameJson(each, item));
}

/** An entry is made once for each question and place, so that the list draws again only what has changed. */
const entries = new WeakMap<Item, Numbered>();

function matching(items: Item[], search: string): Numbered[] {
  const wanted = search.trim().toLowerCase();
  return items.flatMap((item, index) => {
    if (entries.get(item)?.index !== index) entries.set(item, { index, item });
    const isFound = [item.prompt, ...item.right, ...item.wrong].some((text) => text.toLowerCase().includes(wanted));
    return isFound ? (entries.get(item) as Numbered) : [];
  });
}
