import { numbered } from "../../shared/lesson/answers.ts";
import { childrenOf } from "../../shared/lesson/class-list.ts";
import type { LessonCommand, LessonPlan } from "../../shared/lesson/commands.ts";
import { isSameLesson, type KeptLesson, LESSON_FORMAT, type Lesson, marksOf } from "../../shared/lesson/lesson.ts";
import type { Arrival } from "../../shared/lesson/pupils.ts";
import type { LibraryItem } from "../../shared/library/kinds.ts";
import type { Placing } from "../../shared/protocol/everything/handlers.ts";
import { OPERATOR } from "../../shared/protocol/library.ts";
import { summarise } from "../../shared/questions/sources.ts";
import type { LiveRoom } from "../../shared/referee/live-room.ts";
import { Queue } from "../../shared/referee/queue.ts";
import type { Change } from "../../shared/referee/store.ts";
import type { Actor } from "../../shared/room/permissions.ts";
import { accept, type Result, refuse } from "../../shared/room/result.ts";
import { chooseSettings, DEFAULT_SETTINGS, forLesson } from "../../shared/room/settings.ts";
import type { SqliteStore } from "../db/sqlite-store.ts";
import { Erasures } from "./erasures.ts";
import { LessonStore } from "./lesson-store.ts";
import { type Done, type LessonDeps, LiveLesson } from "./live-lesson.ts";

/** Seconds before an idle pupil is rolled for, unless the settings say otherwise. */
const TURN_TIMER = 30;
/** The lesson keeps the time, each pupil plays alone, and nobody may hold a table up or find it in a list. */
const AT_EVERY_TABLE = { listed: false, autoRoll: true, tv: false, timeLimit: 0, match: 0, teams: false };

/** Every lesson of this server. Those that are not over are in memory, and the others while they are watched or shown. */
export class Lessons {
  readonly store: LessonStore;
  readonly erasures: Erasures;
  private readonly deps: LessonDeps;
  private readonly live = new Map<string, LiveLesson>();
  /** Lessons are added one at a time, so that a retried request finds the first try's. */
  private readonly adding: Queue;

  constructor(
    private readonly rooms: SqliteStore,
    deps: Omit<LessonDeps, "store">,
  ) {
    this.store = new LessonStore(rooms);
    this.deps = { ...deps, store: this.store };
    this.erasures = new Erasures(this.deps, (code) => this.forErasing(code));
    this.adding = new Queue("not-saved", deps.onError);
  }

  /** Goes on with the lessons that the last run left. */
  async recover(): Promise<void> {
    const opened = this.store.unfinished().map(({ code }) => this.open(code));
    await Promise.all(opened.map((live) => live.ok && live.value.recover()));
    await this.erasures.finish();
  }

  has(code: string): boolean {
    return this.store.has(code);
  }

  hasPupil(code: string, device: string): boolean {
    return this.find(code)?.pupils.some((pupil) => pupil.device === device) === true;
  }

  /** A finished lesson and its tables are only for the operator and, for a little while, those who were in it. */
  isClosedTo({ device, isOperator }: Actor, code: string): boolean {
    return !isOperator && this.find(code)?.phase === "over" && !this.live.get(code)?.lingering.has(device);
  }

  find(code: string): Lesson | undefined {
    return this.live.get(code)?.lesson ?? this.store.find(code);
  }

  async create(plan: LessonPlan): Promise<Result<{ code: string }>> {
    const chosen = chooseSettings(DEFAULT_SETTINGS, {
      ...forLesson(plan.settings),
      rules: { ...plan.settings?.rules, cards: false },
    });
    if (!chosen.ok) return chosen;
    const list = this.classList(plan.classId);
    if (plan.classId && !list) return refuse("no-such-class");
    const names = childrenOf(list?.value ?? { names: plan.names ?? [] });
    if (!names.ok) return names;
    const settings = { ...chosen.value, ...AT_EVERY_TABLE, turnTimer: chosen.value.turnTimer || TURN_TIMER };
    const lesson: Lesson = {
      format: LESSON_FORMAT,
      code: "",
      createdAt: this.deps.clock.date(),
      minutes: plan.minutes,
      questions: settings.questions && summarise(settings.questions),
      setId: plan.setId,
      phase: "gathering",
      playedMs: 0,
      lastRoundAt: null,
      games: 0,
      pupils: [],
      class: list && { id: list.id, name: list.value.name },
      names: names.value,
      removed: [],
      practises: plan.practises,
    };
    return this.add(plan.requestId, { lesson, settings, answers: [] });
  }

  /** A device is in one lesson at a time, so that the next class finds nothing of the last on it. */
  async join(code: string, arrival: Arrival): Promise<Result<{ pupil: string }>> {
    const joined = await this.withLesson(code, (live) => live.join(arrival));
    const others = [...this.live.values()].filter(({ lesson }) => lesson.code !== code);
    if (joined.ok) await Promise.all(others.map((live) => live.forget(arrival.device)));
    return joined;
  }

  /** Adds a finished lesson from Save everything, under a new code. */
  async import(kept: KeptLesson): Promise<Placing> {
    const { createdAt, code, pupils } = kept.lesson;
    const answers = numbered(kept.answers, kept.settings.questions, kept.lesson.pupils);
    const here = this.store.madeAt(createdAt).find((lesson) => isSameLesson(lesson, kept.lesson));
    if (here)
      return marksOf(here, this.store.answers(here.code)) === marksOf(kept.lesson, answers) ? "same" : "differs";
    const lesson: Lesson = { ...kept.lesson, phase: "over" };
    const added = await this.add(`loaded ${createdAt} ${pupils[0]?.id ?? code}`, { ...kept, answers, lesson });
    if (!added.ok) throw new Error("A lesson could not be saved.");
    return "added";
  }

  /** Runs `task` on a lesson, which is loaded if need be. */
  async withLesson<Value>(code: string, task: (live: LiveLesson) => Promise<Result<Value>>): Promise<Result<Value>> {
    const live = this.open(code);
    return live.ok ? task(live.value) : live;
  }

  async command(code: string, command: LessonCommand): Promise<Done> {
    const live = this.open(code);
    if (live.ok) return live.value.command(command);
    // A damaged lesson still holds names, so it can still be deleted.
    return command.type === "delete" && live.reason === "damaged" ? this.erasures.add([{ code }]) : live;
  }

  ifLive(code: string): LiveLesson | undefined {
    return this.live.get(code);
  }

  /** For the Referee's `onChange`. */
  onRoomChange(live: LiveRoom, change?: Change): void {
    const { lesson } = live.room;
    if (lesson) this.live.get(lesson.code)?.onTableChange(live, change);
  }

  async close(): Promise<void> {
    await this.erasures.drained();
    await Promise.all([this.adding.drained(), ...[...this.live.values()].map((live) => live.close())]);
  }

  private add(requestId: string, kept: KeptLesson): Promise<Result<{ code: string }>> {
    return this.adding.add(() => {
      const known = this.store.codeFor(requestId);
      if (known) return accept({ code: known });
      return this.deps.referee.underNewCode((code) =>
        this.store.add(requestId, { ...kept, lesson: { ...kept.lesson, code } }),
      );
    });
  }

  /** Deleting from a lesson needs neither its settings nor its answers to be read. */
  private forErasing(code: string): LiveLesson | undefined {
    const lesson = this.find(code);
    const kept = lesson && { lesson, settings: DEFAULT_SETTINGS, answers: [] };
    return this.live.get(code) ?? (kept && new LiveLesson(kept, this.deps, () => {}));
  }

  private classList(id: string | undefined): Extract<LibraryItem, { kind: "class" }> | undefined {
    const item = id ? this.rooms.library.get(OPERATOR, "class", id) : undefined;
    return item?.kind === "class" ? item : undefined;
  }

  private open(code: string): Result<LiveLesson> {
    const known = this.live.get(code);
    if (known) return accept(known);
    const kept = this.store.load(code);
    if (!kept.ok) return kept;
    const live: LiveLesson = new LiveLesson(kept.value, this.deps, () => {
      if (this.live.get(code) === live) this.live.delete(code);
    });
    this.live.set(code, live);
    this.erasures.catchUp(code);
    return accept(live);
  }
}
