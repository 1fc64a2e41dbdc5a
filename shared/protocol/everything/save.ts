import { strToU8 } from "fflate";
import { Kind } from "../../library/kinds.ts";
import { pictureIds, type QuestionSet } from "../../questions/sources.ts";
import { accept, type Result, refuse } from "../../room/result.ts";
import { askPatiently } from "../asking.ts";
import type { Link } from "../link.ts";
import type { Ask, Reply } from "../messages.ts";
import { pictureBytes } from "../pictures.ts";
import { ArchiveWriter } from "./archive.ts";
import { type Counts, kindOf, NONE, type Progress } from "./file.ts";
import { LARGEST_ITEM_BYTES } from "./limits.ts";
import { checked, PARTS, type Part, withSet } from "./portable.ts";

const PAGE_LENGTH = 1024 ** 2;
/** The server names a set that the page still holds, and does not send it again. */
const SETS_HELD = 20;
/** How much of the bar is full when each part begins and ends. */
const SHARES = {
  library: [0, 0.15],
  games: [0.15, 0.2],
  results: [0.2, 0.25],
  lessons: [0.25, 0.8],
  pictures: [0.8, 1],
} as const;

export interface Saved {
  /** The file, in parts. */
  chunks: Uint8Array[];
  counts: Counts;
  /** What is damaged, or would be refused by Load, by its name or code. No other screen lists one that has an `id`. */
  leftOut: { what: keyof Counts; name: string; id?: string }[];
}

function nameOf(item: unknown): string {
  const { value, room, lesson, gameId } = Object(item);
  return `${value?.name ?? (room ?? lesson)?.code ?? gameId}`.slice(0, 100);
}

/** All that this device may save. Each item passes Load's own check, so that the file can never be refused. */
export async function saveEverything(link: Link, onProgress?: Progress): Promise<Result<Saved>> {
  const archive = new ArchiveWriter();
  const counts = { ...NONE };
  const leftOut: Saved["leftOut"] = [];
  const sets = new Map<unknown, unknown>();
  const pictures = new Set<string>();
  let page = "";

  function addSet(set: unknown): unknown {
    if (typeof set === "string") return set;
    const id = archive.add("sets", strToU8(JSON.stringify(set)));
    for (const picture of pictureIds((set as QuestionSet).items)) pictures.add(picture);
    if (sets.set(id, set).size > SETS_HELD) sets.delete(sets.keys().next().value);
    return id;
  }

  function endPage(part: Part): void {
    if (page) archive.add(part, strToU8(`[${page}]`));
    page = "";
  }

  function add(part: Part, item: unknown): void {
    const what = kindOf(part, item);
    const whole = withSet(item, (set) => sets.get(set) ?? set);
    const json = typeof checked(part, whole) !== "string" && JSON.stringify(withSet(item, addSet));
    if (!json || strToU8(`[${json}]`).length > LARGEST_ITEM_BYTES)
      return void leftOut.push({ what, name: nameOf(item) });
    if (page.length + json.length > PAGE_LENGTH) endPage(part);
    page += (page && ",") + json;
    counts[what]++;
  }

  const tell = (part: keyof typeof SHARES, share: number): unknown =>
    onProgress?.(SHARES[part][0] * (1 - share) + SHARES[part][1] * share);

  async function addLibrary(): Promise<Result<unknown>> {
    for (const kind of Kind.options) {
      const list = await askPatiently(link, "library:list", { kind });
      if (!list.ok) return list;
      const damaged = await askPatiently(link, "library:damaged", { kind });
      if (!damaged.ok) return damaged;
      leftOut.push(...damaged.value.map((each) => ({ what: kind, ...each })));
      for (const [index, entry] of list.value.entries()) {
        const { id, value } = entry;
        const item =
          kind === "set" ? await askPatiently(link, "library:get", { kind, id }) : accept({ kind, ...entry });
        if (!item.ok) return item;
        if (item.value) add("library", item.value);
        else leftOut.push({ what: kind, name: value.name });
        await tell("library", (Kind.options.indexOf(kind) + index / list.value.length) / Kind.options.length);
      }
    }
    return accept({});
  }

  async function addPart(part: Exclude<Part, "library">): Promise<Result<unknown>> {
    for (let after: string | null = "", done = 1; after !== null; done++) {
      const ask: Ask<"everything:export"> = { part, after, held: [...sets.keys()] as string[] };
      const answer: Result<Reply<"everything:export">> = await askPatiently(link, "everything:export", ask);
      if (!answer.ok) return answer;
      const { items, next, left = 0, damaged } = answer.value;
      for (const item of items) add(part, item);
      if (damaged) leftOut.push({ what: part, name: damaged });
      await tell(part, done / (done + left));
      after = next;
    }
    return accept({});
  }

  for (const part of PARTS) {
    const added = await (part === "library" ? addLibrary() : addPart(part));
    if (!added.ok && added.reason !== "not-operator") return added;
    endPage(part);
  }
  for (const [index, id] of [...pictures].entries()) {
    const picture = await askPatiently(link, "picture:get", { id });
    if (!picture.ok) return picture;
    const bytes = pictureBytes(picture.value);
    if (bytes) archive.add("pictures", bytes, ".jpg");
    await tell("pictures", (index + 1) / pictures.size);
  }
  try {
    return accept({ chunks: archive.finish(), counts, leftOut });
  } catch {
    return refuse("too-big");
  }
}
