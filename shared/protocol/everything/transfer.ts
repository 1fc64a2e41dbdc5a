import { Kind, type LibraryItem, MOST_KEPT } from "../../library/kinds.ts";
import { accept, type Reason, type Result, refuse } from "../../room/result.ts";
import type { Link } from "../link.ts";
import { type Ask, LARGEST_IMPORT_BYTES, type Reply, type RequestName } from "../messages.ts";
import { type Everything, HEADER } from "./file.ts";

const PARTS = ["results", "games", "lessons"] as const;
const RESULTS_PER_IMPORT = 2000;
const TOO_FAST_MS = 500;

/** How many there are of each kind of thing. */
export type Counts = Record<(typeof PARTS)[number] | Kind, number>;

export interface Loaded {
  added: Counts;
  /** What only an operator may load, when someone else tried. */
  skipped: Counts;
  /** Why loading ended early, if it did. Loading the same file again carries on from there. */
  stoppedBy?: Reason;
}

const NONE: Counts = { results: 0, games: 0, board: 0, set: 0, class: 0, lessons: 0 };

export function countsIn({ results, games, lessons, library }: Everything): Counts {
  const counts = { ...NONE, results: results.length, games: games.length, lessons: lessons.length };
  for (const { kind } of library) counts[kind]++;
  return counts;
}

/** Every request has a task to itself, so the page stays live, and waits for as long as it is `too-fast`. */
async function ask<Name extends RequestName>(link: Link, name: Name, asked: Ask<Name>): Promise<Result<Reply<Name>>> {
  for (let wait = 0; ; wait = TOO_FAST_MS) {
    await new Promise((resolve) => setTimeout(resolve, wait));
    const answer = await link.request(name, asked);
    if (answer.ok || answer.reason !== "too-fast") return answer;
  }
}

async function exportPart(link: Link, part: (typeof PARTS)[number]): Promise<Result<unknown[]>> {
  const items: unknown[] = [];
  for (let after: string | null = ""; after !== null; ) {
    const page: Result<Reply<"everything:export">> = await ask(link, "everything:export", { part, after });
    if (!page.ok) return page;
    items.push(...page.value.items);
    after = page.value.next;
  }
  return accept(items);
}

async function exportKind(link: Link, kind: Kind): Promise<Result<unknown[]>> {
  const list = await ask(link, "library:list", { kind });
  if (!list.ok) return list;
  if (kind !== "set") return accept(list.value.map((entry) => ({ kind, ...entry })));
  const sets: LibraryItem[] = [];
  for (const { id } of list.value) {
    const set = await ask(link, "library:get", { kind, id });
    if (!set.ok) return set;
    if (set.value) sets.push(set.value);
  }
  return accept(sets);
}

/** All that this device may save. */
export async function saveEverything(link: Link): Promise<Result<Everything>> {
  const file = { ...HEADER, results: [], games: [], lessons: [], library: [] as unknown[] };
  for (const what of [...PARTS, ...Kind.options]) {
    const kind = Kind.safeParse(what).data;
    const items = await (kind ? exportKind(link, kind) : exportPart(link, what as (typeof PARTS)[number]));
    if (items.ok) Object.assign(file, kind ? { library: [...file.library, ...items.value] } : { [what]: items.value });
    else if (items.reason !== "not-operator") return items;
  }
  return accept(file as Everything);
}

function importsOf({ results, games, lessons }: Everything): Ask<"everything:import">[] {
  const batches = Array.from({ length: Math.ceil(results.length / RESULTS_PER_IMPORT) }, (_, index) =>
    results.slice(index * RESULTS_PER_IMPORT, (index + 1) * RESULTS_PER_IMPORT),
  );
  return [
    ...batches.map((items) => ({ part: "results" as const, items })),
    ...games.map((game) => ({ part: "games" as const, items: [game] })),
    ...lessons.map((lesson) => ({ part: "lessons" as const, items: [lesson] })),
  ];
}

async function hasRoomFor(link: Link, { library }: Everything): Promise<boolean> {
  for (const kind of Kind.options) {
    const listed = await ask(link, "library:list", { kind });
    const all = [...(listed.ok ? listed.value : []), ...library.filter((item) => item.kind === kind)];
    if (new Set(all.map(({ id }) => id)).size > MOST_KEPT[kind]) return false;
  }
  return true;
}

/** Merges a file that `readEverything` has passed. A refusal means that nothing has changed. */
export async function loadEverything(link: Link, file: Everything): Promise<Result<Loaded>> {
  const imports = importsOf(file);
  const bytesIn = (value: unknown): number => new TextEncoder().encode(JSON.stringify(value)).length;
  if (imports.some((each) => bytesIn(each) > LARGEST_IMPORT_BYTES)) return refuse("too-big");
  if (!(await hasRoomFor(link, file))) return refuse("too-many");

  const loaded = { added: { ...NONE }, skipped: { ...NONE } };
  for (const piece of [...file.library, ...imports]) {
    const [what, count] = "kind" in piece ? [piece.kind, 1] : [piece.part, piece.items.length];
    const answer = await ("kind" in piece ? ask(link, "library:put", piece) : ask(link, "everything:import", piece));
    if (answer.ok) loaded.added[what] += "added" in answer.value ? answer.value.added : Number(answer.value.kept);
    else if (answer.reason === "not-operator") loaded.skipped[what] += count;
    else return accept({ ...loaded, stoppedBy: answer.reason });
  }
  return accept(loaded);
}
