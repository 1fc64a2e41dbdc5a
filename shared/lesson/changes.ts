import { accept, type Result, refuse } from "../room/result.ts";
import { pupilFor, withoutOldNames } from "./class-list.ts";
import type { LessonCommand } from "./commands.ts";
import type { Lesson } from "./lesson.ts";
import { changePupil } from "./pupils.ts";
import { seatEveryone } from "./seating.ts";

/** The lesson as it would be, or the same object if nothing would change. */
export function applyToLesson(lesson: Lesson, command: Exclude<LessonCommand, { type: "delete" }>): Result<Lesson> {
  const { phase, pupils } = lesson;
  if ("pupil" in command) {
    const changed = changePupil(lesson, command);
    return changed.ok && phase === "over" ? accept(ended(changed.value, lesson.games)) : changed;
  }
  if (command.type === "remove-absent") {
    const names = lesson.names.filter((child) => child.name !== command.name || pupilFor(lesson, child));
    return accept({ ...lesson, names });
  }
  if (phase === "over") return command.type === "finish" ? accept(lesson) : refuse("lesson-over");
  switch (command.type) {
    case "start":
      if (phase !== "gathering") return refuse("game-under-way");
      if (pupils.length === 0) return refuse("needs-a-human");
      return accept({ ...lesson, phase: "playing", pupils: seatEveryone(pupils) });
    case "pause":
    case "resume":
      if (phase === "gathering") return refuse("not-playing");
      return accept({ ...lesson, phase: command.type === "pause" ? "paused" : "playing" });
    case "finish":
      return accept(phase === "gathering" ? ended(lesson, 0) : inLastRound(lesson));
    case "readmit":
      return accept({ ...lesson, removed: [] });
  }
}

export function inLastRound(lesson: Lesson): Lesson {
  return { ...lesson, phase: "playing", lastRoundAt: lesson.lastRoundAt ?? lesson.playedMs };
}

export function ended(lesson: Lesson, games: number): Lesson {
  const pupils = lesson.pupils.map(({ misses: _misses, ...pupil }) => ({ ...pupil, released: false }));
  return withoutOldNames({ ...lesson, phase: "over", games, pupils, removed: [] });
}
