import { MOST_SEATS } from "../game/game.ts";
import { ANIMALS, type Animal } from "../room/looks.ts";
import { accept, type Result, refuse } from "../room/result.ts";
import type { Lesson, Pupil } from "./lesson.ts";
import { TABLE_ANIMALS } from "./table-animals.ts";

export function pupilsAt(pupils: readonly Pupil[], table: number | null): Pupil[] {
  return pupils.filter((pupil) => pupil.table === table);
}

/** They always share a table. */
export function pupilsOn(pupils: readonly Pupil[], device: string): Pupil[] {
  return pupils.filter((pupil) => pupil.device === device);
}

export function tablesOf(pupils: readonly Pupil[]): number[] {
  return [...new Set(pupils.flatMap(({ table }) => table ?? []))].sort((one, other) => one - other);
}

/** The character that the fewest of `all` have, and none of `beside`. */
function rarestCharacter(all: readonly Pupil[], beside = all): Animal {
  const count = (pupils: readonly Pupil[], animal: Animal): number =>
    pupils.filter(({ character }) => character === animal).length;
  const counts = ANIMALS.map((animal) => (count(beside, animal) > 0 ? Infinity : count(all, animal)));
  return ANIMALS[counts.indexOf(Math.min(...counts))] as Animal;
}

/** Pupils keep their characters unless two at a table have the same. */
function sitDown(pupil: Pupil, table: number | null, beside: readonly Pupil[]): Pupil {
  const isTaken = beside.some(({ character }) => character === pupil.character);
  return { ...pupil, table, character: isTaken ? rarestCharacter(beside) : pupil.character };
}

/** The fewest tables, as even as can be. Shared devices are placed first, and then the rest in the order of joining. */
export function seatEveryone(pupils: readonly Pupil[]): Pupil[] {
  const sizes = Array<number>(Math.ceil(pupils.length / MOST_SEATS)).fill(0);
  function tableFor({ length }: Pupil[]): number {
    const smallest = Math.min(...sizes);
    const table = smallest + length <= MOST_SEATS ? sizes.indexOf(smallest) : sizes.length;
    sizes[table] = (sizes[table] ?? 0) + length;
    return table;
  }
  const groups = [...new Set(pupils.map(({ device }) => device))]
    .map((device) => pupilsOn(pupils, device))
    .sort((one, other) => other.length - one.length);
  const shared = groups.filter(({ length }) => length > 1).map(tableFor);
  const alone = groups.slice(shared.length).map(tableFor);
  const tables = [...shared, ...alone.sort((one, other) => one - other)];
  const seated: Pupil[] = [];
  for (const pupil of pupils) {
    const table = tables[groups.findIndex((group) => group.includes(pupil))] as number;
    seated.push(sitDown(pupil, table, pupilsAt(seated, table)));
  }
  return seated;
}

/** The emptiest table with enough places, or else a new one. */
export function tableForLatecomers(pupils: readonly Pupil[], count: number): number {
  const tables = tablesOf(pupils);
  const sizes = tables.map((table) => pupilsAt(pupils, table).length);
  const smallest = Math.min(...sizes);
  if (smallest + count <= MOST_SEATS) return tables[sizes.indexOf(smallest)] as number;
  const gap = tables.findIndex((table, index) => table !== index);
  return gap < 0 ? tables.length : gap;
}

/** Seats a newcomer, or a pupil whose device has changed, with that device's others. They all move if they must. */
export function seatOn(lesson: Lesson, arriving: Pupil): Result<Lesson> {
  const others = lesson.pupils.filter(({ id }) => id !== arriving.id);
  const mates = pupilsOn(others, arriving.device);
  if (mates.length >= MOST_SEATS) return refuse("device-full");
  const rest = others.filter((pupil) => !mates.includes(pupil));
  const count = mates.length + 1;
  const hasRoom = (table?: number | null): boolean =>
    typeof table === "number" && pupilsAt(rest, table).length + count <= MOST_SEATS;
  const wished = [mates[0]?.table, arriving.table].find(hasRoom);
  const table = lesson.phase === "gathering" ? null : (wished ?? tableForLatecomers(rest, count));
  if (table !== null && table >= TABLE_ANIMALS.length) return refuse("lesson-full");

  const isNew = others.length === lesson.pupils.length;
  const last = isNew ? { ...arriving, character: rarestCharacter(pupilsAt(others, table), mates) } : arriving;
  const beside = table === null ? [] : pupilsAt(rest, table);
  // Whoever sits there already has first choice of character.
  const group = last.table === table && !isNew ? [last, ...mates] : [...mates, last];
  for (const pupil of group) beside.push(sitDown(pupil, table, beside));
  const pupils = isNew ? [...others, last] : lesson.pupils;
  return accept({ ...lesson, pupils: pupils.map((pupil) => beside.find(({ id }) => id === pupil.id) ?? pupil) });
}
