import { namesToTap } from "../../shared/lesson/class-list.ts";
import { missedItems, reportOf } from "../../shared/lesson/report.ts";
import type { Handlers, RequestName } from "../../shared/protocol/messages.ts";
import type { Actor } from "../../shared/room/permissions.ts";
import { accept, type Reason, type Refusal, type Result, refuse } from "../../shared/room/result.ts";
import type { LessonWatcher } from "./lesson-watchers.ts";
import type { Lessons } from "./lessons.ts";
import type { Done, LiveLesson } from "./live-lesson.ts";

type LessonHandlers = Handlers<Extract<RequestName, `lesson:${string}`>>;
type Reply<Value> = Result<Value> | Promise<Result<Value>>;

/** One page's dealings with lessons. */
export function openLessonSession(
  lessons: Lessons,
  actor: Actor,
  send: LessonWatcher["send"],
): { handlers: LessonHandlers; close(): void } {
  const watcher = { ...actor, send };
  const watching = new Set<string>();

  function operatorOnly<Ask, Value>(handler: (ask: Ask) => Reply<Value>): (ask: Ask) => Reply<Value> {
    return (ask) => (actor.isOperator ? handler(ask) : refuse("not-operator"));
  }

  const closed = (code: string, reason: Reason): Refusal | null =>
    lessons.isClosedTo(actor, code) ? refuse(reason) : null;

  function follow<Value>(code: string, begin: (live: LiveLesson) => Promise<Result<Value>>): Reply<Value> {
    return lessons.withLesson(code, (live) => {
      watching.add(code);
      return begin(live);
    });
  }

  async function unwatch(code: string): Promise<Done> {
    watching.delete(code);
    await lessons.ifLive(code)?.unwatch(watcher);
    return accept({});
  }

  const handlers: LessonHandlers = {
    "lesson:names": ({ code }) => {
      const lesson = lessons.find(code);
      if (!lesson) return refuse("no-such-lesson");
      return lesson.phase === "over" ? refuse("lesson-over") : accept({ names: namesToTap(lesson) });
    },
    "lesson:join": ({ code, name = "", another = false }) =>
      closed(code, "lesson-over") ?? lessons.join(code, { device: actor.device, name, another }),
    "lesson:leave": ({ code, pupil }) =>
      closed(code, "lesson-over") ?? lessons.withLesson(code, (live) => live.leave(actor.device, pupil)),
    "lesson:done": ({ code }) => {
      const live = lessons.ifLive(code);
      return live?.lingering.has(actor.device) ? live.forget(actor.device) : accept({});
    },
    "lesson:watch": ({ code }) => closed(code, "no-such-pupil") ?? follow(code, (live) => live.watch(watcher)),
    "lesson:unwatch": ({ code }) => unwatch(code),
    "lesson:create": operatorOnly((plan) => lessons.create(plan)),
    "lesson:command": operatorOnly(({ code, command }) => lessons.command(code, command)),
    "lesson:oversee": operatorOnly(({ code }) => follow(code, (live) => live.oversee(watcher))),
    "lesson:report": operatorOnly(({ code }) => {
      const kept = lessons.store.load(code);
      return kept.ok ? accept(reportOf(kept.value)) : kept;
    }),
    "lesson:missed": operatorOnly(({ code }) => {
      const kept = lessons.store.load(code);
      if (!kept.ok) return kept;
      const { questions, ...settings } = kept.value.settings;
      const items = missedItems(kept.value);
      return accept({ items, settings: items.length > 0 ? settings : { ...settings, questions } });
    }),
    "lesson:list": operatorOnly(() => accept(lessons.store.list())),
  };

  return { handlers, close: () => [...watching].forEach(unwatch) };
}
