import type { KeptLesson } from "../../lesson/lesson.ts";
import type { QuestionSet } from "../../questions/sources.ts";
import { type GameResult, movedToDevice, originalId, withCurrentKeys } from "../../records/records.ts";
import type { Referee } from "../../referee/referee.ts";
import type { SavedRoom } from "../../referee/store.ts";
import { type SetReader, setId } from "../../referee/stored-sets.ts";
import { nextGameId, placeInMatch } from "../../room/match.ts";
import type { Actor } from "../../room/permissions.ts";
import { accept, type Result, refuse } from "../../room/result.ts";
import type { Room } from "../../room/room.ts";
import { sameJson } from "../../room/view.ts";
import type { Ask, Handlers, Reply } from "../messages.ts";
import { checked, HERE, loadedId, onDevice, withSet } from "./portable.ts";

const RESULTS_PER_PAGE = 1000;

/** What became of a game or lesson from a file. Where it differs, the one that is here stays. */
export type Placing = "added" | "same" | "differs";

interface LessonArchive {
  store: { finishedCodes(): string[]; load(code: string): Result<KeptLesson>; set: SetReader };
  import(lesson: KeptLesson): Promise<Placing>;
}

/** One of the kinds of thing in the file. `import` is undefined if any item is unsound. */
interface Part {
  export(after: string, held: string[]): Reply<"everything:export">;
  import(items: unknown[]): Promise<Reply<"everything:import">> | undefined;
}

/** Games and lessons may be megabytes each, so they travel one at a time. */
function oneAtATime<Item extends object>(
  codes: () => string[],
  read: (code: string) => Result<Item>,
  check: (item: unknown) => Item | string,
  add: (item: Item) => Promise<Placing>,
): Part {
  return {
    export(after, held) {
      const [next, ...rest] = codes()
        .filter((code) => code > after)
        .sort();
      if (next === undefined) return { items: [], next: null };
      const item = read(next);
      const named = (set: unknown): unknown => held.find((id) => id === setId(set as QuestionSet)) ?? set;
      return {
        next,
        left: rest.length,
        ...(item.ok ? { items: [withSet(item.value, named)] } : { items: [], damaged: next }),
      };
    },
    import(items) {
      const item = items.length === 1 ? check(items[0]) : "";
      if (typeof item === "string") return undefined;
      return add(item).then((how) =>
        how === "differs" ? { added: 0, differing: [0] } : { added: Number(how === "added") },
      );
    },
  };
}

/** Whether the game that this room would go on with has been finished somewhere. */
function isPlayedOut({ store }: Referee, { phase, gameId }: Room): boolean {
  return store.hasResult(phase === "over" ? nextGameId(gameId) : gameId);
}

/** Whether it is a later game of the match, or holds all the other's moves and more. */
function isFurther(one: SavedRoom, other: SavedRoom): boolean {
  const gamesAhead = placeInMatch(one.room.gameId).gameNo - placeInMatch(other.room.gameId).gameNo;
  if (gamesAhead !== 0) return gamesAhead > 0;
  return one.moves.length > other.moves.length && sameJson(other.moves, one.moves.slice(0, other.moves.length));
}

function gamesPart(referee: Referee, actor: Actor): Part {
  const { store } = referee;
  const { device } = actor;

  function read(code: string): Result<SavedRoom> {
    const saved = store.load(code);
    if (!saved.ok || saved.value.room.host !== device) return refuse("damaged");
    const { room, moves } = saved.value;
    return accept({ room: { ...onDevice(room, HERE), gameId: originalId(room.gameId) }, moves });
  }

  async function add({ room, moves }: SavedRoom): Promise<Placing> {
    if (isPlayedOut(referee, room)) return "differs";
    const storedCode = store.codeOfGame(device, placeInMatch(room.gameId).matchId);
    const loaded = storedCode && store.soloGames(device).includes(storedCode) ? store.load(storedCode) : undefined;
    const stored = loaded?.ok && loaded.value;
    if (stored && originalId(stored.room.gameId) === room.gameId && sameJson(stored.moves, moves)) return "same";
    if (storedCode && !(stored && isFurther({ room, moves }, stored))) return "differs";
    const here = { gameId: loadedId(room.gameId, device), updatedAt: Math.min(room.updatedAt, Date.now()) };
    const added = await referee.underNewCode((code) =>
      store.add({ room: { ...onDevice(room, device), code, ...here }, moves }),
    );
    if (!added.ok) throw new Error("A game could not be saved.");
    if (storedCode) await referee.command(actor, storedCode, { type: "delete" });
    return "added";
  }

  const check = (item: unknown): SavedRoom | string => checked("games", item);
  return oneAtATime(() => store.soloGames(device), read, check, add);
}

function resultsPart(referee: Referee, actor: Actor): Part {
  const { store } = referee;
  const { device } = actor;

  async function add(results: GameResult[]): Promise<Reply<"everything:import">> {
    const here = results.map((each) => ({ ...withCurrentKeys(each), gameId: originalId(each.gameId) }));
    const outcome = ({ at, winner }: GameResult): string => `${at} ${winner}`;
    const known = store.resultsOf(here.map(({ gameId }) => gameId));
    const outcomes = new Map(known.map((each) => [originalId(each.gameId), outcome(each)]));
    const differing = here.flatMap((each, at) =>
      [undefined, outcome(each)].includes(outcomes.get(each.gameId)) ? [] : at,
    );
    const added = await store.addResults(here.map((each) => movedToDevice(each, HERE, device)));
    const ended = store.soloGames(device).filter((code) => {
      const room = store.peek(code);
      return room.ok && isPlayedOut(referee, room.value);
    });
    for (const code of ended) await referee.command(actor, code, { type: "delete" });
    return { added, ...(ended.length > 0 && { ended: ended.length }), ...(differing.length > 0 && { differing }) };
  }

  return {
    export(after) {
      const { results, next } = store.results(Number(after) || 0, RESULTS_PER_PAGE);
      return { items: results.map((result) => movedToDevice(result, device, HERE)), next: next?.toString() ?? null };
    },
    import(items) {
      const results = items.map((item) => checked("results", item));
      return results.every((result) => typeof result !== "string") ? add(results) : undefined;
    },
  };
}

function lessonsPart(lessons: LessonArchive): Part {
  const whole = (set: unknown): unknown => (typeof set === "string" ? (lessons.store.set(set) ?? set) : set);
  return oneAtATime<KeptLesson>(
    () => lessons.store.finishedCodes(),
    (code) => lessons.store.load(code),
    (item) => checked("lessons", withSet(item, whole)),
    (lesson) => lessons.import(lesson),
  );
}

/** The requests behind Save everything and Load. A server, which has `lessons`, keeps them and its records for the operator. */
export function everythingHandlers(
  referee: Referee,
  actor: Actor,
  lessons?: LessonArchive,
): Handlers<"everything:export" | "everything:import"> {
  function partFor({ part }: Pick<Ask<"everything:export">, "part">): Part | undefined {
    if (part === "games") return gamesPart(referee, actor);
    if (lessons && !actor.isOperator) return undefined;
    if (part === "results") return resultsPart(referee, actor);
    return lessons && lessonsPart(lessons);
  }

  return {
    "everything:export": (ask) => {
      const part = partFor(ask);
      return part ? accept(part.export(ask.after ?? "", ask.held ?? [])) : refuse("not-operator");
    },
    "everything:import": (ask) => {
      const part = partFor(ask);
      if (!part) return refuse("not-operator");
      return part.import(ask.items)?.then(accept, () => refuse("not-saved")) ?? refuse("bad-request");
    },
  };
}
