import { contentId } from "../game/content-id.ts";
import { accept, type Result, refuse } from "../room/result.ts";
import { sameJson } from "../room/view.ts";
import { withIds } from "./child-ids.ts";
import { follows, historyOf, stampAfter } from "./history.ts";
import { isTooBig, type LibraryItem, MOST_KEPT } from "./kinds.ts";
import type { LibraryStore } from "./store.ts";

const COPY_MARK = /--\w{8}$/;
/** Leaves room for a number in the shortest limit on a name. */
const LONGEST_COPIED_NAME = 54;

/** An item and its copies share this. */
export function originalOf(id: string): string {
  return id.replace(COPY_MARK, "").slice(0, 54);
}

const shortHash = (value: unknown): string => contentId(JSON.stringify(value)).slice(0, 8);

/** What to write so that the library holds every edit in `item` and loses none of its own. Null if it has them all. */
export function merged(store: LibraryStore, owner: string, item: LibraryItem): Result<LibraryItem | null> {
  if (isTooBig(item.value)) return refuse("too-big");
  const stored = store.get(owner, item.kind, item.id);
  const next = withChildIds(item, stored);
  const placed = item.history ? placeAmongCopies(store, owner, { ...next }, stored) : placeByTime(next, stored);
  // A history that says no more than the time is left out, so a program reads back just what it put.
  if (placed && sameJson(placed.history, historyOf({ changedAt: placed.changedAt }))) placed.history = undefined;
  if (!placed || placed.id === stored?.id || store.count(owner, item.kind) < MOST_KEPT[item.kind])
    return accept(placed);
  // A full library still takes what replaces an item, even a damaged one.
  const replaces =
    store.get(owner, item.kind, placed.id) ?? store.texts(owner, item.kind).find(({ id }) => id === placed.id);
  return replaces ? accept(placed) : refuse("too-many");
}

/** A program may put a class's names without their ids. */
function withChildIds(item: LibraryItem, stored?: LibraryItem): LibraryItem {
  if (item.kind !== "class" || stored?.kind !== "class") return item;
  const { ids, names } = item.value;
  return ids?.length === names.length ? item : { ...item, value: withIds(item.value, stored.value, item.changedAt) };
}

/** Without a history, the later change wins. */
function placeByTime(item: LibraryItem, stored?: LibraryItem): LibraryItem | null {
  if (!stored) return item;
  return stored.changedAt < item.changedAt ? { ...item, ...stampAfter(stored, shortHash(item), item.changedAt) } : null;
}

function placeAmongCopies(
  store: LibraryStore,
  owner: string,
  item: LibraryItem,
  stored?: LibraryItem,
): LibraryItem | null {
  if (stored && follows(stored, item)) return null;
  if (stored ? follows(item, stored) : !COPY_MARK.test(item.id)) return item;
  const copies = store.list(owner, item.kind).filter(({ id }) => originalOf(id) === originalOf(item.id));
  if (copies.some((copy) => follows(copy, item)) || sameJson(stored?.value, item.value)) return null;
  const newId = stored ? `${originalOf(item.id)}--${shortHash(item.history)}` : item.id;
  const id = copies.find((copy) => follows(item, copy))?.id ?? newId;
  const taken = copies.filter((copy) => copy.id !== id).map(({ value }) => value.name);
  return { ...item, id, value: { ...item.value, name: freeName(item.value.name, taken) } } as LibraryItem;
}

function freeName(wanted: string, taken: string[]): string {
  let name = wanted;
  for (let number = 2; taken.includes(name); number++) name = `${wanted.slice(0, LONGEST_COPIED_NAME)} (${number})`;
  return name;
}
