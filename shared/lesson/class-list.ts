import { plainText } from "../game/text.ts";
import { nameFits, nameKey, uniqueName } from "../room/names.ts";
import { accept, type Result, refuse } from "../room/result.ts";
import type { Child, Lesson, Pupil } from "./lesson.ts";

/** Two Sams become Sam and Sam 2, so that each has a name to tap. Without `ids`, a child is known by their line. */
export function childrenOf(list: { names: readonly string[]; ids?: readonly string[] }): Result<Child[]> {
  if (!list.names.every(nameFits)) return refuse("name-too-long");
  const children: Child[] = [];
  for (const [line, name] of list.names.map(plainText).entries()) {
    const taken = children.map((child) => child.name);
    if (name) children.push({ id: list.ids?.[line] ?? String(line), name: uniqueName(name, taken) });
  }
  return accept(children);
}

export function called<Named extends { name: string }>(all: readonly Named[], name: string): Named | undefined {
  return all.find((each) => nameKey(each.name) === nameKey(name));
}

export function pupilFor({ pupils }: Lesson, { id }: Child): Pupil | undefined {
  return pupils.find(({ child }) => child === id);
}

/** The names on the class list that no pupil holds. */
export function absentees(lesson: Lesson): string[] {
  return lesson.names.flatMap((child) => (pupilFor(lesson, child) ? [] : child.name));
}

/** The names that a joining pupil may tap. */
export function namesToTap(lesson: Lesson): string[] {
  return [...lesson.pupils.flatMap(({ name, released }) => (released ? name : [])), ...absentees(lesson)];
}

/** A name that was changed or removed can be tapped again while the lesson runs, but is never stored. */
export function withoutOldNames(lesson: Lesson): Lesson {
  const names = lesson.names.flatMap((child) => {
    const pupil = pupilFor(lesson, child);
    return pupil || !child.wasRemoved ? { id: child.id, name: (pupil ?? child).name } : [];
  });
  return { ...lesson, names };
}
