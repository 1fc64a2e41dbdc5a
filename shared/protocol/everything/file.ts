import { strFromU8 } from "fflate";
import { decodeText } from "../../files/text.ts";
import type { Kind } from "../../library/kinds.ts";
import { isPicture } from "../pictures.ts";
import { ArchiveReader, checkHeader, FileError, type FileProblem, HEADER } from "./archive.ts";
import { LARGEST_FILE_BYTES, LARGEST_ITEM_BYTES } from "./limits.ts";
import { checked, faultIn, PARTS, type Part, withSet } from "./portable.ts";

const ITEMS_PER_PAGE = 2000;

/** How many there are of each kind of thing. */
export type Counts = Record<Exclude<Part, "library"> | Kind, number>;
export const NONE: Counts = { results: 0, games: 0, board: 0, set: 0, class: 0, lessons: 0 };

/** Is told the share that is done, and awaited so that a page can draw it. */
export type Progress = (share: number) => unknown;

export function kindOf(part: Part, item: unknown): keyof Counts {
  return part === "library" ? (item as { kind: Kind }).kind : part;
}

/** A file is read a page at a time, since it may hold more than memory does. */
interface Pages {
  pages: { part: Part; read(check?: (items: unknown[]) => void): unknown[] }[];
  pictures: (() => Uint8Array)[];
  /** An item with its question set, in place of the set's id. */
  whole(item: unknown): unknown;
}

export interface Everything extends Pages {
  counts: Counts;
  libraryIds: Record<Kind, string[]>;
}

function archivePages(bytes: Uint8Array): Pages {
  const archive = new ArchiveReader(bytes);
  const json = (name: string, check = (_: unknown[]): void => {}): unknown[] =>
    archive.open(name, (entry) => {
      const items = JSON.parse(strFromU8(entry));
      check(items);
      return items;
    });
  let latest: { id: string; set: unknown } | undefined;
  function readSet(id: unknown): unknown {
    if (typeof id !== "string") return id;
    if (latest?.id !== id) latest = { id, set: json(`sets/${id}.json`, refuseFault) };
    return latest.set;
  }
  return {
    pages: PARTS.flatMap((part) => archive.namesIn(part).map((name) => ({ part, read: json.bind(null, name) }))),
    pictures: archive.namesIn("pictures").map((name) => () => archive.open(name, (picture) => picture)),
    whole: (item) => withSet(item, readSet),
  };
}

function refuseFault(value: unknown): void {
  const fault = faultIn(value);
  if (fault) throw new FileError(fault);
}

/** The first format was one JSON text. */
function jsonPages(bytes: Uint8Array): Pages {
  const startsRight = decodeText(bytes.subarray(0, 200)).includes(`"${HEADER.app}"`);
  if (bytes.length > LARGEST_ITEM_BYTES) throw new FileError(startsRight ? "oversized" : "foreign");
  let json: Record<Part, unknown[]> & typeof HEADER;
  try {
    json = JSON.parse(decodeText(bytes));
  } catch {
    throw new FileError(startsRight ? "damaged" : "foreign");
  }
  checkHeader(json);
  const pages = PARTS.flatMap((part) => {
    if (!Array.isArray(json[part])) throw new FileError("damaged");
    return Array.from({ length: Math.ceil(json[part].length / ITEMS_PER_PAGE) }, (_, page) => {
      const items = json[part].slice(page * ITEMS_PER_PAGE, (page + 1) * ITEMS_PER_PAGE);
      return { part, read: (check?: (items: unknown[]) => void) => check?.(items) ?? items };
    });
  });
  return { pages, pictures: [], whole: (item) => item };
}

/** The whole file is checked before any of it is used. */
export async function readEverything(bytes: Uint8Array, onProgress?: Progress): Promise<Everything | FileProblem> {
  if (bytes.length > LARGEST_FILE_BYTES) return "oversized";
  const counts = { ...NONE };
  const libraryIds: Everything["libraryIds"] = { board: [], set: [], class: [] };
  try {
    const file = strFromU8(bytes.subarray(0, 4)) === "PK\x03\x04" ? archivePages(bytes) : jsonPages(bytes);
    const steps = file.pictures.length + file.pages.length;
    for (const [index, read] of file.pictures.entries()) {
      await onProgress?.(index / steps);
      if (!isPicture(read())) return "damaged";
    }
    for (const [index, { part, read }] of file.pages.entries()) {
      await onProgress?.((file.pictures.length + index) / steps);
      read((items) => {
        for (const each of items) {
          const item = checked(part, file.whole(each));
          if (typeof item === "string") throw new FileError(item);
          counts[kindOf(part, item)]++;
          if ("kind" in item) libraryIds[item.kind].push(item.id);
        }
      });
    }
    return { ...file, counts, libraryIds };
  } catch (error) {
    return error instanceof FileError ? error.problem : "damaged";
  }
}
