import { identityOf, type Lesson, msLeft, type Pupil, summaryOfLesson } from "../../shared/lesson/lesson.ts";
import { pupilsOn } from "../../shared/lesson/seating.ts";
import type { LessonUpdate, Overview, PupilOverview, Score } from "../../shared/lesson/views.ts";
import { openingDeck, picturesAhead, withMisses } from "../../shared/questions/deck.ts";
import type { Settings } from "../../shared/room/settings.ts";
import { viewOf } from "../../shared/room/view.ts";
import type { Tables } from "./tables.ts";

/** A pupil is struggling who has missed this many of their last few questions. */
const STRUGGLING = { missed: 3, ofLast: 5 };

export interface LessonState {
  lesson: Lesson;
  settings: Settings;
  tables: Tables;
  /** Whether each of a pupil's answers was right, by the pupil's id. */
  marks: ReadonlyMap<string, boolean[]>;
  /** The devices that a finished lesson is still shown to. */
  lingering: ReadonlySet<string>;
}

export function pupilsShownOn({ lesson, lingering }: LessonState, device: string): Pupil[] {
  return lesson.phase === "over" && !lingering.has(device) ? [] : pupilsOn(lesson.pupils, device);
}

function scoreOf({ marks }: LessonState, { id }: Pupil): Score {
  const own = marks.get(id) ?? [];
  return { answered: own.length, right: own.filter(Boolean).length };
}

function firstPicture({ settings: { questions } }: LessonState, { id, topic, misses }: Pupil): string[] {
  const deck = topic === undefined && openingDeck(questions, id);
  return deck ? picturesAhead(withMisses(deck, misses), questions).slice(0, 1) : [];
}

export function updateFor(state: LessonState, device: string): LessonUpdate {
  const { code, phase, pupils } = state.lesson;
  const own = pupilsShownOn(state, device);
  const [pupil] = own;
  if (!pupil) return { code, phase, room: null, pupils: [] };
  const update = {
    code,
    phase,
    room: state.tables.codeFor(pupil),
    pupil: identityOf(pupil),
    pupils: own.map((each) => ({ ...identityOf(each), hasAnswered: state.marks.has(each.id) })),
  };
  const pictures = phase === "gathering" ? own.flatMap((each) => firstPicture(state, each)) : [];
  if (phase !== "over") return pictures.length > 0 ? { ...update, pictures } : update;
  const classRight = pupils.reduce((sum, each) => sum + scoreOf(state, each).right, 0);
  return { ...update, scores: { own: scoreOf(state, pupil), classRight } };
}

export function overviewOf(state: LessonState, watching: ReadonlySet<string>): Overview {
  const { lesson, settings, tables } = state;
  return {
    ...summaryOfLesson(lesson),
    board: settings.board,
    msLeft: msLeft(lesson),
    lastRound: lesson.lastRoundAt !== null,
    games: lesson.phase === "over" ? lesson.games : tables.games,
    hasRemoved: lesson.removed.length > 0,
    pupils: lesson.pupils.map((pupil) => pupilOverview(state, pupil, watching)),
    tables: [...tables.states]
      .sort(([one], [other]) => one - other)
      .map(([table, { room }]) => {
        const { seats, squares, winner } = viewOf(room);
        return { table, seats, squares, winner };
      }),
  };
}

function pupilOverview(state: LessonState, pupil: Pupil, watching: ReadonlySet<string>): PupilOverview {
  const { id, device, table, topic, released } = pupil;
  const presence = state.tables.states.get(table ?? -1)?.presence;
  const isHere = watching.has(device) || presence?.here.includes(device);
  const missed = (state.marks.get(id) ?? []).slice(-STRUGGLING.ofLast).filter((right) => !right);
  return {
    ...identityOf(pupil),
    ...scoreOf(state, pupil),
    table,
    topic,
    released,
    status: !isHere ? "away" : presence?.idle.includes(id) ? "idle" : "here",
    struggling: missed.length >= STRUGGLING.missed,
  };
}
