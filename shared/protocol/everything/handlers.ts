import * as z from "zod/mini";
import { KeptLesson } from "../../lesson/lesson.ts";
import { withDecoys } from "../../party/decoys.ts";
import { isParty } from "../../party/play.ts";
import { movedToDevice, withCurrentKeys } from "../../records/records.ts";
import type { Referee } from "../../referee/referee.ts";
import type { SavedRoom } from "../../referee/store.ts";
import type { Actor } from "../../room/permissions.ts";
import { accept, refuse } from "../../room/result.ts";
import { sameJson } from "../../room/view.ts";
import type { Ask, Handlers, Reply } from "../messages.ts";
import { HERE, loadedId, onDevice, originalId, PortableGame, PortableResult } from "./portable.ts";

const RESULTS_PER_PAGE = 1000;

interface LessonArchive {
  codes(): string[];
  export(code: string): KeptLesson | undefined;
  import(lesson: KeptLesson): Promise<boolean>;
}

/** One of the kinds of thing in the file. `import` resolves to how many were new, or is undefined if any is unsound. */
interface Part {
  export(after: string): Reply<"everything:export">;
  import(items: unknown[]): Promise<number> | undefined;
}

/** Games and lessons may be megabytes each, so they travel one at a time. */
function oneAtATime<Item>(
  schema: z.ZodMiniType<Item>,
  codes: () => string[],
  read: (code: string) => Item | undefined,
  add: (item: Item) => Promise<boolean>,
): Part {
  return {
    export(after) {
      const next = codes()
        .sort()
        .find((code) => code > after);
      const item = next === undefined ? undefined : read(next);
      return { items: item ? [item] : [], next: next ?? null };
    },
    import(items) {
      const [item] = z.tuple([schema]).safeParse(items).data ?? [];
      return item ? add(item).then(Number) : undefined;
    },
  };
}

function gamesPart(referee: Referee, actor: Actor): Part {
  const { store } = referee;
  const { device } = actor;

  function read(code: string): SavedRoom | undefined {
    const saved = store.load(code);
    if (!saved.ok || saved.value.room.host !== device) return undefined;
    const { room, moves } = saved.value;
    const isComputer = (seat: number): boolean => room.seats[seat]?.kind === "computer";
    const game = isParty(room.game) ? withDecoys(room.settings, room.game, isComputer) : room.game;
    return { room: { ...onDevice(room, HERE), game, gameId: originalId(room.gameId) }, moves };
  }

  /** A game that is here already is replaced only by one that holds all its moves and more. */
  async function add({ room, moves }: SavedRoom): Promise<boolean> {
    const gameId = loadedId(room.gameId, device);
    if (store.hasResult(room.gameId) || store.hasResult(gameId)) return false;
    const storedCode = store.codeOfGame(device, room.gameId);
    if (storedCode) {
      const storedMoves = store.soloGames(device).includes(storedCode) ? read(storedCode)?.moves : undefined;
      if (
        !storedMoves ||
        storedMoves.length >= moves.length ||
        !sameJson(storedMoves, moves.slice(0, storedMoves.length))
      )
        return false;
    }
    const updatedAt = Math.min(room.updatedAt, Date.now());
    await store.add({ room: { ...onDevice(room, device), code: referee.newCode(), gameId, updatedAt }, moves });
    if (storedCode) await referee.command(actor, storedCode, { type: "delete" });
    return true;
  }

  return oneAtATime(PortableGame, () => store.soloGames(device), read, add);
}

function resultsPart({ store }: Referee, { device }: Actor): Part {
  return {
    export(after) {
      const { results, next } = store.results(Number(after) || 0, RESULTS_PER_PAGE);
      return { items: results.map((result) => movedToDevice(result, device, HERE)), next: next?.toString() ?? null };
    },
    import(items) {
      const results = z.array(PortableResult).safeParse(items).data;
      return results && store.addResults(results.map((each) => movedToDevice(withCurrentKeys(each), HERE, device)));
    },
  };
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
    return (
      lessons &&
      oneAtATime(
        KeptLesson,
        () => lessons.codes(),
        (code) => lessons.export(code),
        (lesson) => lessons.import(lesson),
      )
    );
  }

  return {
    "everything:export": (ask) => {
      const part = partFor(ask);
      return part ? accept(part.export(ask.after ?? "")) : refuse("not-operator");
    },
    "everything:import": (ask) => {
      const part = partFor(ask);
      if (!part) return refuse("not-operator");
      const added = part.import(ask.items);
      return (
        added?.then(
          (count) => accept({ added: count }),
          () => refuse("not-saved"),
        ) ?? refuse("bad-request")
      );
    },
  };
}
