import { type Random, randomText } from "../game/random.ts";
import { plainText } from "../game/text.ts";
import { defaultName } from "../room/looks.ts";
import { nameFits, nameKey, uniqueName } from "../room/names.ts";
import { accept, type Result, refuse } from "../room/result.ts";
import { type LessonCommand, MOST_PUPILS } from "./commands.ts";
import type { Lesson, Pupil } from "./lesson.ts";
import { pupilsAt, rarestCharacter, seatEveryone, tableForLatecomer } from "./seating.ts";

// Each of these gives the lesson as it would be, or the same object if nothing would change.

export function join(
  lesson: Lesson,
  device: string,
  typed: string,
  random: Random,
  topicOf?: (newcomer: Pupil) => Pupil["topic"],
): Result<Lesson> {
  const { pupils, phase } = lesson;
  if (pupils.some((pupil) => pupil.device === device)) return accept(lesson);
  if (phase === "over") return refuse("lesson-over");
  const name = plainText(typed);
  const returning = pupils.find((pupil) => pupil.released && nameKey(pupil.name) === nameKey(name));
  if (returning) return accept(withPupil(lesson, { ...returning, device, released: false }));

  if (lesson.lastRoundAt !== null) return refuse("lesson-over");
  if (lesson.removed.includes(device)) return refuse("removed");
  if (!nameFits(name)) return refuse("name-too-long");
  if (pupils.length >= MOST_PUPILS) return refuse("lesson-full");
  const table = phase === "gathering" ? null : tableForLatecomer(pupils);
  const character = rarestCharacter(pupilsAt(pupils, table));
  const pupil = { id: randomText(random, 10), name: "", named: false, character, device, table, released: false };
  const newcomer = withName(pupil, name, pupils);
  return accept({ ...lesson, pupils: [...pupils, { ...newcomer, topic: topicOf?.(newcomer) }] });
}

/** The names that a joining pupil may tap: those of released pupils, and those on the class list that nobody has. */
export function namesToTap({ pupils, names }: Lesson): string[] {
  const taken = new Set(pupils.map(({ name }) => nameKey(name)));
  const released = pupils.flatMap(({ name, released }) => (released ? [name] : []));
  return [...released, ...names.filter((name) => !taken.has(nameKey(name)))];
}

/** Two Sams on a class list become Sam and Sam 2, so that each has a name to tap. */
export function classList(typed: readonly string[]): Result<string[]> {
  if (!typed.every(nameFits)) return refuse("name-too-long");
  const names: string[] = [];
  for (const name of typed.map(plainText)) if (name) names.push(uniqueName(name, names));
  return accept(names);
}

export function applyToLesson(lesson: Lesson, command: Exclude<LessonCommand, { type: "delete" }>): Result<Lesson> {
  if ("pupil" in command) return changePupil(lesson, command);
  const { phase, pupils } = lesson;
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
  const pupils = lesson.pupils.map((pupil) => ({ ...pupil, released: false }));
  return { ...lesson, phase: "over", games, pupils, names: [], removed: [] };
}

function changePupil(lesson: Lesson, command: Extract<LessonCommand, { pupil: string }>): Result<Lesson> {
  const pupil = lesson.pupils.find(({ id }) => id === command.pupil);
  if (!pupil) return refuse("no-such-pupil");
  const others = lesson.pupils.filter((each) => each !== pupil);
  switch (command.type) {
    case "remove": {
      const names = lesson.names.filter((name) => nameKey(name) !== nameKey(pupil.name));
      const removed = [...lesson.removed.slice(1 - MOST_PUPILS), pupil.device];
      return accept({ ...lesson, pupils: others, names, removed });
    }
    case "rename":
      if (!nameFits(command.name)) return refuse("name-too-long");
      return accept(withPupil(lesson, withName(pupil, plainText(command.name), others)));
    case "set-topic":
      return accept(withPupil(lesson, { ...pupil, topic: command.topic }));
    case "release":
      if (lesson.phase === "over") return refuse("lesson-over");
      return accept(withPupil(lesson, { ...pupil, released: command.released }));
  }
}

function withName(pupil: Pupil, name: string, others: readonly Pupil[]): Pupil {
  const taken = others.map((other) => other.name);
  return { ...pupil, name: uniqueName(name || defaultName(pupil.character), taken), named: name !== "" };
}

function withPupil(lesson: Lesson, changed: Pupil): Lesson {
  return { ...lesson, pupils: lesson.pupils.map((pupil) => (pupil.id === changed.id ? changed : pupil)) };
}
