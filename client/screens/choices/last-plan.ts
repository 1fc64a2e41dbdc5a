import * as z from "zod/mini";
import type { Board } from "../../../shared/game/board.ts";
import { PRESETS, presetOf, rulesFrom } from "../../../shared/game/rules.ts";
import { MOST_MINUTES } from "../../../shared/lesson/commands.ts";
import type { Sums } from "../../../shared/questions/sources.ts";
import { Level, SeatPlan, SeatPlans } from "../../../shared/room/seats.ts";
import {
  chooseSettings,
  DEFAULT_SETTINGS,
  type Options,
  SettingChoices,
  type Settings,
} from "../../../shared/room/settings.ts";
import { sameJson } from "../../../shared/room/view.ts";
import type { Backend } from "../../backend/backend.ts";
import type { Observable } from "../../browser/observable.ts";
import { prefersReducedMotion } from "../../browser/reduced-motion.ts";
import { myself, preference, voice } from "../../storage/preferences.ts";
import { isLesson, isShared, type Plan, roomRequestOf, withSettings } from "./plan.ts";

/** The kinds of game: on this device, with guests, on a TV, and with a class. */
export type Mode = "here" | "invite" | "tv" | "lesson";

/** Board, rules, pace and die are a device's taste, whatever the kind of game. Only a lesson has its own. */
const lastSettings = preference<SettingChoices>("settings", SettingChoices, {});
const lastBoardId = preference("board-id", z.string(), "");
const choseRules = preference("chose-rules", z.boolean(), false);

/** What belongs to the kind of game that it was chosen for. All is optional, so that a new choice spoils nothing. */
const Choices = z.partial(
  z.object({
    settings: SettingChoices,
    boardId: z.string(),
    set: z.object({ kind: z.literal("set"), name: z.string(), count: z.int(), id: z.string() }),
    level: Level,
    spareSeats: z.array(SeatPlan),
    minutes: z.int().check(z.gt(0), z.lte(MOST_MINUTES)),
    classId: z.string(),
  }),
);
type Choices = z.infer<typeof Choices>;

function remembered(
  mode: Mode,
  firstSeats: SeatPlan[],
): { seats: Observable<SeatPlan[]>; choices: Observable<Choices> } {
  return {
    seats: preference(`seats-${mode}`, SeatPlans, firstSeats),
    choices: preference(mode === "lesson" ? mode : `extras-${mode}`, Choices, {}),
  };
}

const OPEN: SeatPlan = { kind: "open" };
const REMEMBERED = {
  here: remembered("here", [{ kind: "human" }, { kind: "computer" }]),
  invite: remembered("invite", [{ kind: "human" }, OPEN, OPEN, OPEN]),
  tv: remembered("tv", [OPEN, OPEN, OPEN, OPEN]),
  lesson: remembered("lesson", []),
};

function choose(current: Settings, choices: SettingChoices = {}): Settings {
  const chosen = chooseSettings(current, choices);
  return chosen.ok ? chosen.value : current;
}

export const LESSON_TURN_SECONDS = 30;
export const LESSON_QUESTIONS: Sums = { kind: "sums", topic: "times", tables: [2, 5, 10] };

type Device = Pick<Backend, "firstPreset">;

/** The plan, with its rules left open if this device still has those that it came with. */
function withUsualRules({ firstPreset }: Device, plan: Plan): Plan {
  const { rules = PRESETS[firstPreset] } = lastSettings.get();
  const isChosen = isLesson(plan) || choseRules.get() || presetOf(rulesFrom(rules)) !== firstPreset;
  return isChosen ? plan : withSettings({ ...plan, usualRules: PRESETS[firstPreset] }, {});
}

/** What a kind of game has until something is chosen for it. */
function firstSettings({ firstPreset }: Device, mode: Mode): Settings {
  if (mode === "lesson")
    return { ...DEFAULT_SETTINGS, turnTimer: LESSON_TURN_SECONDS, questions: LESSON_QUESTIONS, practice: true };
  const pace = prefersReducedMotion() ? "fast" : "normal";
  return {
    ...choose({ ...DEFAULT_SETTINGS, rules: PRESETS[firstPreset], pace }, lastSettings.get()),
    tv: mode === "tv",
  };
}

/** As this device last had this kind of game. A lone player is whoever last played here; several keep their own names. */
export function lastPlan(device: Device, mode: Mode): Plan {
  const seats = REMEMBERED[mode].seats.get();
  const { settings: chosen, boardId, set, ...choices } = REMEMBERED[mode].choices.get();
  const settings = choose(firstSettings(device, mode), chosen);
  const isAlone = seats.filter(({ kind }) => kind === "human").length === 1;
  const plan = {
    ...choices,
    settings,
    seats: seats.map((seat) => (isAlone && seat.kind === "human" ? { ...seat, ...myself.get() } : seat)),
    boardId: (!settings.board.id && (mode === "lesson" ? boardId : lastBoardId.get())) || undefined,
  };
  return withSettings(withUsualRules(device, plan), { questions: set ?? settings.questions });
}

function modeOf(plan: Plan): Mode {
  if (isLesson(plan)) return "lesson";
  return plan.settings.tv ? "tv" : isShared(plan) ? "invite" : "here";
}

/** Adds what a room does not know: the ids of its board and set, spare seats, and how it would be shared. */
export function withRemembered(device: Device, plan: Plan): Plan {
  const { listed = DEFAULT_SETTINGS.listed, turnTimer = 0 } = lastSettings.get();
  const { boardId, settings: last, spareSeats } = lastPlan(device, modeOf(plan));
  const jumps = ({ snakes, ladders }: Pick<Board, "snakes" | "ladders">): unknown => [snakes, ladders];
  const isLastBoard = sameJson(jumps(last.board), jumps(plan.settings.board));
  const { set } = REMEMBERED[modeOf(plan)].choices.get();
  const { questions, rules } = plan.settings;
  const isLastSet = set && sameJson(questions, { kind: "set", name: set.name, count: set.count });
  const settings = { ...plan.settings, questions: isLastSet ? set : questions };
  const usual = withUsualRules(device, plan);
  return {
    spareSeats,
    ...plan,
    usualRules: presetOf(rules) === presetOf(usual.settings.rules) ? usual.usualRules : plan.usualRules,
    boardId: plan.boardId ?? (isLastBoard ? boardId : undefined),
    settings: isShared(plan) || settings.listed ? settings : { ...settings, listed, turnTimer },
  };
}

/** A set is kept by its id. One that is in no library, such as a practice, leaves the last choice as it was. */
function questionsToKeep(
  { settings: { questions } }: Plan,
  last: Choices,
): Pick<SettingChoices & Choices, "questions" | "set"> {
  if (questions?.kind !== "set") return { questions };
  if ("items" in questions || !questions.id) return { questions: last.settings?.questions, set: last.set };
  return { set: { ...questions, id: questions.id } };
}

export function remember(plan: Plan): void {
  const { settings, seats } = roomRequestOf(plan);
  const { boardId = "", level, spareSeats, minutes, classId } = plan;
  const last = REMEMBERED[modeOf(plan)];
  const { questions, set } = questionsToKeep(plan, last.choices.get());
  if (isLesson(plan)) {
    last.choices.set({ settings: { ...settings, questions }, set, boardId, minutes, classId });
    return;
  }

  const rules = plan.usualRules ?? settings.rules;
  const { board, pace, dieStyle, counting, timeLimit, match, listed, autoRoll, turnTimer } = settings;
  const sharing = isShared(plan) && { listed, autoRoll, turnTimer };
  lastSettings.set({ ...lastSettings.get(), board, rules, pace, dieStyle, counting, ...sharing });
  lastBoardId.set(boardId);
  choseRules.set(!plan.usualRules);
  if (plan.voice !== undefined) voice.set(plan.voice);
  last.seats.set(seats);
  last.choices.set({ settings: { timeLimit, match, questions }, set, level, spareSeats });
  const first = seats.find((seat) => seat.kind === "human");
  if (first) myself.set({ name: first.name, character: first.character });
}

/** For choices made outside the set-up. A time limit changed in mid-game is for that game only. */
export function rememberOptions({ timeLimit: _timeLimit, tv: _tv, ...options }: Partial<Options>): void {
  lastSettings.set({ ...lastSettings.get(), ...options });
}

export function rememberBoard(board: Board, id = ""): void {
  lastSettings.set({ ...lastSettings.get(), board: board.id ?? board });
  lastBoardId.set(id);
}
