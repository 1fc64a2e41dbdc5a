import { openLessonSession } from "../../../server/lesson/lesson-session.ts";
import { openSession } from "../../../shared/protocol/session.ts";
import { refuse } from "../../../shared/room/result.ts";
import type { Ledger } from "./ledger.ts";
import type { Timeline } from "./timeline.ts";

const TIMEOUT_MS = 3000;

/** One connection. It keeps order, as TCP does, but delays, drops and repeats messages in both directions. */
export function openConnection(timeline: Timeline, machine, ledger: Ledger, device: string, emit) {
  const { after, now, random } = timeline;
  const clearAt = { up: 0, down: 0 };
  /** Kinds of event whose last one went wrong. No device can know that, so the connection has to break in the end. */
  const unnoticeable = new Set<string>();
  let isCut = false;

  function carry(way: "up" | "down", message: unknown, deliver: (message) => void) {
    if (timeline.strikes("dropped messages", 4)) return "dropped";
    const json = JSON.stringify(message);
    const arrive = () => connection.isOpen() && deliver(JSON.parse(json));
    clearAt[way] = Math.max(clearAt[way], now() + random(timeline.strikes("delayed messages", 4) ? 2500 : 30));
    after(clearAt[way] - now(), arrive);
    if (!timeline.strikes("repeated messages", 5)) return "once";
    after(clearAt[way] - now() + random(3000), arrive);
    return "twice";
  }

  const actor = { device, isOperator: device === "teacher" };
  // Teacher and pupils ask again instead of listening.
  const lessonSession = openLessonSession(machine.lessons, actor, () => {});
  const session = openSession(machine.referee, actor, (name, event) => {
    const fate = carry("down", event, (copy) => emit(name, copy));
    // A diff has a version, so the next one shows up a gap, and a repeat is harmless.
    if (name === "room:diff" && fate !== "dropped") unnoticeable.delete(name);
    else if (fate !== "once") unnoticeable.add(name);
  });

  const connection = {
    isOpen: () => !isCut && machine.isUp,
    mustBreak: () => unnoticeable.size > 0,
    request: (name: string, ask) =>
      new Promise((answer) => {
        const cancel = after(TIMEOUT_MS, () => answer(refuse("offline")));
        carry("up", ask, async (asked) => {
          const result = await (session.handlers[name] ?? lessonSession.handlers[name])(asked);
          if (result.ok && name === "room:command") ledger.acknowledged(asked.code, asked.command, result.value);
          carry("down", result, (copy) => {
            cancel();
            answer(copy);
          });
        });
      }),
    /** The server notices some time later, perhaps after the device is back on another connection. */
    cut() {
      isCut = true;
      after(random(9000), () => machine.isUp && [session, lessonSession].map((each) => each.close()));
    },
  };
  return connection;
}
