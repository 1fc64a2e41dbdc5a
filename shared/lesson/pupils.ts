import { type Random, randomText } from "../game/random.ts";
import { plainText } from "../game/text.ts";
import { defaultName } from "../room/looks.ts";
import { nameFits, uniqueName } from "../room/names.ts";
import { accept, type Result, refuse } from "../room/result.ts";
import { called, pupilFor } from "./class-list.ts";
import { type LessonCommand, MOST_PUPILS } from "./commands.ts";
import type { Lesson, Pupil } from "./lesson.ts";
import { pupilsOn, seatOn } from "./seating.ts";

// Who is who. Each of these gives the lesson as it would be, or the same object if nothing would change.

export interface Arrival {
  device: string;
  name: string;
  /** One more pupil for a device that may have some already. */
  another: boolean;
}

export function join(
  lesson: Lesson,
  { device, name: typed, another }: Arrival,
  random: Random,
): Result<{ lesson: Lesson; pupil: string }> {
  const { pupils } = lesson;
  const name = plainText(typed);
  const own = pupilsOn(pupils, device);
  const namesake = called(pupils, name);
  const known = another ? undefined : own[0];
  if (known) return accept({ lesson, pupil: known.id });
  if (lesson.phase === "over") return refuse("lesson-over");
  if (lesson.removed.includes(device)) return refuse("removed");

  const seat = (pupil: Pupil, finish = (seated: Lesson) => seated): Result<{ lesson: Lesson; pupil: string }> => {
    const seated = seatOn(lesson, { ...pupil, device, released: false });
    return seated.ok ? accept({ lesson: finish(seated.value), pupil: pupil.id }) : seated;
  };
  if (namesake?.released) return seat(namesake);

  if (lesson.lastRoundAt !== null) return refuse("lesson-over");
  if (!nameFits(name)) return refuse("name-too-long");
  if (pupils.length >= MOST_PUPILS) return refuse("lesson-full");
  const id = randomText(random, 10);
  // A second Sam may be the list's Sam 2.
  const listed = called(lesson.names, uniqueName(name, namesOf(pupils))) ?? called(lesson.names, name);
  if (listed && pupilFor(lesson, listed)) return refuse("name-taken");
  return seat({ id, name: "", named: false, character: "fox", device, table: null, released: false }, (seated) =>
    withName(seated, id, listed?.name ?? name),
  );
}

/** The pupil goes, and their name on the class list is free again. */
export function without(lesson: Lesson, id: string): Lesson {
  return { ...lesson, pupils: lesson.pupils.filter((pupil) => pupil.id !== id) };
}

/** The device has gone on to another lesson, so its pupils here wait to be tapped on any device. */
export function withoutDevice(lesson: Lesson, device: string): Lesson {
  return pupilsOn(lesson.pupils, device).reduce(
    (changed, { id }) => withChange(changed, id, { device: `none:${id}`, released: true }),
    lesson,
  );
}

export function changePupil(lesson: Lesson, command: Extract<LessonCommand, { pupil: string }>): Result<Lesson> {
  const pupil = lesson.pupils.find(({ id }) => id === command.pupil);
  if (!pupil) return refuse("no-such-pupil");
  const { id, device, child } = pupil;
  switch (command.type) {
    case "remove": {
      // The name may have been tapped by someone else, so while a class's lesson runs its owner may yet be absent.
      const keepsPlace = lesson.class !== undefined && lesson.phase !== "over";
      const names = lesson.names.map((each) => (each.id === child ? { ...each, wasRemoved: !keepsPlace } : each));
      // A shared device stays in for its other pupils.
      const barred = pupilsOn(lesson.pupils, device).length > 1 ? [] : [device];
      return accept({ ...without(lesson, id), names, removed: [...lesson.removed, ...barred].slice(-MOST_PUPILS) });
    }
    case "rename":
      return nameFits(command.name) ? accept(withName(lesson, id, plainText(command.name))) : refuse("name-too-long");
    case "set-topic":
      return accept(withChange(lesson, id, { topic: command.topic }));
    case "release":
      if (lesson.phase === "over") return refuse("lesson-over");
      return accept(withChange(lesson, id, { released: command.released }));
    case "merge": {
      const rest = without(lesson, id);
      const kept = rest.pupils.find((each) => each.id === command.into);
      if (!kept) return refuse("no-such-pupil");
      const merged = { ...kept, child: kept.child ?? child };
      if (lesson.phase === "over") return accept(withChange(rest, kept.id, merged));
      return seatOn(rest, { ...merged, device, released: false });
    }
  }
}

function namesOf(pupils: readonly Pupil[]): string[] {
  return pupils.map(({ name }) => name);
}

/** A name from the class list brings its place there. Any other name leaves the pupil the place that they had. */
function withName(lesson: Lesson, id: string, wanted: string): Lesson {
  const pupil = lesson.pupils.find((each) => each.id === id) as Pupil;
  const name = uniqueName(wanted || defaultName(pupil.character), namesOf(without(lesson, id).pupils));
  const child = (wanted ? called(lesson.names, name)?.id : undefined) ?? pupil.child;
  const pupils = lesson.pupils.map((each) => (child && each.child === child ? { ...each, child: undefined } : each));
  return withChange({ ...lesson, pupils }, id, { name, named: wanted !== "", child });
}

function withChange(lesson: Lesson, id: string, change: Partial<Pupil>): Lesson {
  return { ...lesson, pupils: lesson.pupils.map((pupil) => (pupil.id === id ? { ...pupil, ...change } : pupil)) };
}
