import { setImmediate as nextTurn } from "node:timers/promises";
import { childrenOf } from "../../shared/lesson/class-list.ts";
import { type ChildHistory, historiesOf } from "../../shared/lesson/history.ts";
import { type Child, type Lesson, summaryOfLesson } from "../../shared/lesson/lesson.ts";
import type { Progress } from "../../shared/lesson/views.ts";
import { idsOf } from "../../shared/library/child-ids.ts";
import { stampAfter } from "../../shared/library/history.ts";
import type { LibraryItem } from "../../shared/library/kinds.ts";
import type { LibraryStore } from "../../shared/library/store.ts";
import { OPERATOR } from "../../shared/protocol/library.ts";
import type { Handlers } from "../../shared/protocol/messages.ts";
import type { Actor } from "../../shared/room/permissions.ts";
import { accept, type Result, refuse } from "../../shared/room/result.ts";
import type { Lessons } from "./lessons.ts";
import type { Done } from "./live-lesson.ts";

interface Class {
  list: Extract<LibraryItem, { kind: "class" }> | undefined;
  listed: Child[];
  /** The latest first. */
  lessons: Lesson[];
  children: ChildHistory[];
}

/** Requests about a class's history. */
export function classHandlers(
  lessons: Lessons,
  library: { store: LibraryStore; handlers: Handlers<"library:put">; onEdit(): void },
  actor: Actor,
): Handlers<"class:progress" | "class:erase"> {
  async function open(id: string): Promise<Result<Class>> {
    if (!actor.isOperator) return refuse("not-operator");
    await lessons.erasures.drained();
    const taught = (await inTurns(lessons.store.codesOfClass(id), (code) => lessons.store.find(code) ?? [])).flat();
    const item = library.store.get(OPERATOR, "class", id);
    const list = item?.kind === "class" ? item : undefined;
    if (!list && taught.length === 0) return refuse("no-such-class");
    const named = childrenOf(list?.value ?? { names: [] });
    const listed = named.ok ? named.value : [];
    return accept({ list, listed, lessons: taught, children: historiesOf(listed, taught) });
  }

  async function progressOf({ list, lessons: taught, children }: Class): Promise<Progress> {
    const inOrder = [...taught].reverse();
    const scored = await inTurns(inOrder, ({ code }) => lessons.store.scores(code));
    const pupils = children.map(({ id, name, lessons: attended }) => {
      const row: Progress["pupils"][number] = { id, name, scores: inOrder.map(() => null), absent: [], ownLevel: [] };
      for (const { lesson, pupil } of [...attended].reverse()) {
        const at = inOrder.indexOf(lesson);
        const { answered = 0, right = 0, isOwn } = scored[at]?.get(pupil?.id ?? "") ?? {};
        if (pupil) row.scores[at] = { answered, right };
        else row.absent.push(at);
        if (isOwn) row.ownLevel.push(at);
      }
      return row;
    });
    return { name: list?.value.name ?? taught[0]?.class?.name ?? "", lessons: inOrder.map(summaryOfLesson), pupils };
  }

  async function erase({ list, listed, children }: Class, id: string): Promise<Done> {
    const attended = children.find((each) => each.id === id)?.lessons ?? [];
    const erasing = lessons.erasures.add(
      attended.map(({ lesson, child, pupil }) => ({ code: lesson.code, only: { child, pupil: pupil?.id } })),
    );
    const ids = list ? idsOf(list.value) : [];
    if (!list || !ids.includes(id)) return erasing;
    const isKept = (_: string, line: number): boolean => ids[line] !== id;
    // Each keeps the name that they are shown by, or Sam 2 would become the Sam who has gone.
    const names = list.value.names.map((name, line) => listed.find((each) => each.id === ids[line])?.name ?? name);
    const value = { ...list.value, names: names.filter(isKept), ids: ids.filter(isKept) };
    const stamp = stampAfter(list, `erased-${list.changedAt}`.slice(0, 24), list.changedAt);
    // Begun together, the two are saved in one transaction.
    const [put, erased] = await Promise.all([library.handlers["library:put"]({ ...list, ...stamp, value }), erasing]);
    return put.ok ? erased : put;
  }

  return {
    "class:progress": async ({ id }) => {
      const found = await open(id);
      return found.ok ? accept(await progressOf(found.value)) : found;
    },
    "class:erase": async ({ id, child }) => {
      const found = await open(id);
      return found.ok ? erase(found.value, child).finally(library.onEdit) : found;
    },
  };
}

/** A year has half a million answers, and games must go on while they are read. */
async function inTurns<Item, Value>(items: Item[], read: (item: Item) => Value): Promise<Value[]> {
  const values: Value[] = [];
  for (const item of items) {
    values.push(read(item));
    await nextTurn();
  }
  return values;
}
