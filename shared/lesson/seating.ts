import { MOST_SEATS } from "../game/game.ts";
import { ANIMALS, type Animal } from "../room/looks.ts";
import type { Pupil } from "./lesson.ts";

export function pupilsAt(pupils: readonly Pupil[], table: number | null): Pupil[] {
  return pupils.filter((pupil) => pupil.table === table);
}

export function tablesOf(pupils: readonly Pupil[]): number[] {
  return [...new Set(pupils.flatMap(({ table }) => table ?? []))].sort((one, other) => one - other);
}

/** The character that the fewest of these pupils have. */
export function rarestCharacter(pupils: readonly Pupil[]): Animal {
  const counts = ANIMALS.map((animal) => pupils.filter(({ character }) => character === animal).length);
  return ANIMALS[counts.indexOf(Math.min(...counts))] as Animal;
}

/** The fewest tables, as even as can be. Pupils keep their characters unless two at a table have the same. */
export function seatEveryone(pupils: readonly Pupil[]): Pupil[] {
  const tables = Math.ceil(pupils.length / MOST_SEATS);
  const seated: Pupil[] = [];
  for (const [place, pupil] of pupils.entries()) {
    const table = Math.floor((place * tables) / pupils.length);
    const others = pupilsAt(seated, table);
    const isTaken = others.some(({ character }) => character === pupil.character);
    seated.push({ ...pupil, table, character: isTaken ? rarestCharacter(others) : pupil.character });
  }
  return seated;
}

/** The emptiest table with a place, or else a new one. */
export function tableForLatecomer(pupils: readonly Pupil[]): number {
  const tables = tablesOf(pupils);
  const sizes = tables.map((table) => pupilsAt(pupils, table).length);
  const smallest = Math.min(...sizes);
  if (smallest < MOST_SEATS) return tables[sizes.indexOf(smallest)] as number;
  const gap = tables.findIndex((table, index) => table !== index);
  return gap < 0 ? tables.length : gap;
}
