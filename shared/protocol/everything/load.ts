import { historyOf } from "../../library/history.ts";
import { Kind, LibraryItem, MOST_KEPT } from "../../library/kinds.ts";
import { accept, type Reason, type Result, refuse } from "../../room/result.ts";
import { askPatiently } from "../asking.ts";
import type { Link } from "../link.ts";
import type { Reply } from "../messages.ts";
import { pictureData } from "../pictures.ts";
import { type Counts, type Everything, kindOf, NONE, type Progress } from "./file.ts";
import type { Part } from "./portable.ts";

/** How a person knows a game or lesson: by its players or class, and its time. */
interface Label {
  names: string[];
  at: number;
}

export interface Loaded {
  added: Counts;
  /** What only an operator may load, when someone else tried. */
  skipped: Counts;
  /** The names of what had been edited both here and in the file, and is now here in both forms. */
  keptBoth: string[];
  /** Games and lessons that are here in another state, which stays. */
  differing: (Label & { what: keyof Counts })[];
  /** How many unfinished games here were finished in the file. */
  ended: number;
  /** Why loading ended early, if it did. Loading the same file again carries on from there. */
  stoppedBy?: Reason;
}

function labelOf(item: unknown): Label {
  const { lesson, room, players, at } = Object(item);
  if (lesson) return { names: lesson.class ? [lesson.class.name] : [], at: lesson.createdAt };
  return { names: (room?.seats ?? players).map(({ name }: { name: string }) => name), at: room?.updatedAt ?? at };
}

async function hasRoomFor(link: Link, { libraryIds }: Everything): Promise<boolean> {
  for (const kind of Kind.options) {
    const listed = await askPatiently(link, "library:list", { kind });
    const ids = [...(listed.ok ? listed.value : []).map(({ id }) => id), ...libraryIds[kind]];
    if (new Set(ids).size > MOST_KEPT[kind]) return false;
  }
  return true;
}

/** Merges a file that `readEverything` has passed. A refusal means that nothing has changed. */
export async function loadEverything(link: Link, file: Everything, onProgress?: Progress): Promise<Result<Loaded>> {
  if (!(await hasRoomFor(link, file))) return refuse("too-many");
  const loaded: Loaded = { added: { ...NONE }, skipped: { ...NONE }, keptBoth: [], differing: [], ended: 0 };

  async function send(part: Part, items: unknown[]): Promise<Result<Reply<"everything:import">>> {
    if (part === "library") {
      const item = LibraryItem.parse(file.whole(items[0]));
      const put = await askPatiently(link, "library:put", { ...item, history: historyOf(item) });
      if (put.ok && put.value.copy) loaded.keptBoth.push(item.value.name);
      return put.ok ? accept({ added: Number(put.value.kept) }) : put;
    }
    // A lesson names its set, and brings it along only if the server turns out not to have it.
    const named = part === "lessons" && (await askPatiently(link, "everything:import", { part, items }));
    if (named && (named.ok || named.reason !== "bad-request")) return named;
    return askPatiently(link, "everything:import", { part, items: items.map(file.whole) });
  }

  const total = Object.values(file.counts).reduce((sum, count) => sum + count, file.pictures.length);
  let done = 0;
  for (const read of file.pictures) {
    const put = await askPatiently(link, "picture:put", { data: pictureData(read()) });
    if (!put.ok) return accept({ ...loaded, stoppedBy: put.reason });
    await onProgress?.(++done / total);
  }
  for (const { part, read } of file.pages) {
    for (const items of part === "results" ? [read()] : read().map((item) => [item])) {
      const what = kindOf(part, items[0]);
      const answer = loaded.skipped[what] > 0 ? refuse("not-operator") : await send(part, items);
      if (answer.ok) {
        loaded.added[what] += answer.value.added;
        for (const at of answer.value.differing ?? []) loaded.differing.push({ what, ...labelOf(items[at]) });
        loaded.ended += answer.value.ended ?? 0;
      } else if (answer.reason === "not-operator") loaded.skipped[what] += items.length;
      else return accept({ ...loaded, stoppedBy: answer.reason });
      done += items.length;
      await onProgress?.(done / total);
    }
  }
  return accept(loaded);
}
