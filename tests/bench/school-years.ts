import { databaseFile } from "../../server/db/data-folder.ts";
import { SqliteStore } from "../../server/db/sqlite-store.ts";
import { LessonStore } from "../../server/lesson/lesson-store.ts";
import { randomText, seededRandom } from "../../shared/game/random.ts";
import { LESSON_FORMAT, Lesson } from "../../shared/lesson/lesson.ts";
import { QuestionSet, summarise } from "../../shared/questions/sources.ts";
import { DEFAULT_SETTINGS } from "../../shared/room/settings.ts";

const LETTERS = "BCDFGHJKLMNPQRSTVWXZ";
const times = (count: number, make) => Array.from({ length: count }, (_, index) => make(index));

/** 144 kB of JSON. */
export const LARGE_SET = QuestionSet.parse({
  kind: "set",
  name: "Reading",
  items: times(500, (number) => ({
    prompt: randomText(seededRandom(number), 219),
    right: [`right ${number}`],
    wrong: [`wrong ${number}`, `worse ${number}`],
  })),
});

/** Fills a stopped server's folder with finished lessons on one set, and returns them. No two pupils share a name, unless they are one class. */
export async function fillWithLessons(
  dataDir: string,
  { lessons = 1000, pupils = 30, answers = 32, classId = "" } = {},
) {
  const rooms = new SqliteStore(databaseFile(dataDir), console.warn);
  const store = new LessonStore(rooms);
  const random = seededRandom(1);
  const settings = { ...DEFAULT_SETTINGS, questions: LARGE_SET };
  const nameOf = (lesson, pupil) => `Pupil ${classId || lesson}-${pupil}x`;
  const made = times(lessons, (number) =>
    Lesson.parse({
      format: LESSON_FORMAT,
      code: times(5, (place) => LETTERS[Math.floor(number / 20 ** place) % 20]).join(""),
      createdAt: Date.UTC(2024, 0) + number * 3_600_000,
      minutes: 20,
      questions: summarise(LARGE_SET),
      phase: "over",
      playedMs: 1_200_000,
      lastRoundAt: 1_200_000,
      games: 16,
      pupils: times(pupils, (pupil) => ({
        id: randomText(random, 10),
        name: nameOf(number, pupil),
        child: classId ? String(pupil) : undefined,
        named: true,
        character: "fox",
        device: randomText(random, 27),
        table: Math.floor(pupil / 4),
        released: false,
      })),
      class: classId ? { id: classId, name: classId } : undefined,
      names: classId ? times(pupils, (pupil) => ({ id: String(pupil), name: nameOf(number, pupil) })) : [],
      removed: [],
    }),
  );
  for (const lesson of made) {
    const given = times(pupils * answers, (index) => {
      const right = random(4) > 0;
      return { pupil: lesson.pupils[index % pupils].id, item: random(500), given: right ? 0 : 1, right };
    });
    await store.add(lesson.code, { lesson, settings, answers: given });
  }
  await rooms.close();
  return made;
}
