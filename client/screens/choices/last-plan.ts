import * as z from "zod/mini";
import type { Board } from "../../../shared/game/board.ts";
import { PRESETS } from "../../../shared/game/rules.ts";
import { Sums } from "../../../shared/questions/sources.ts";
import { Level, SeatPlan, SeatPlans } from "../../../shared/room/seats.ts";
import { chooseSettings, DEFAULT_SETTINGS, type Options, Settings } from "../../../shared/room/settings.ts";
import { sameJson } from "../../../shared/room/view.ts";
import type { Backend } from "../../backend/backend.ts";
import type { Observable } from "../../browser/observable.ts";
import { prefersReducedMotion } from "../../browser/reduced-motion.ts";
import { counting, lastSettings, myself, preference } from "../../storage/preferences.ts";
import { isShared, type Plan, roomRequestOf } from "./plan.ts";

/** The kinds of game: on this device, with guests, and on a TV. */
export type Mode = "here" | "invite" | "tv";

const lastBoardId = preference("board-id", z.string(), "");

/** These belong to the kind of game that they were chosen for. */
const Extras = z.partial(
  z.object({
    settings: z.extend(z.pick(Settings, { timeLimit: true, match: true }), { questions: z.nullable(Sums) }),
    level: Level,
    spareSeats: z.array(SeatPlan),
  }),
);
type Extras = z.infer<typeof Extras>;

function preferencesOf(mode: Mode): { seats: Observable<SeatPlan[] | null>; extras: Observable<Extras> } {
  return {
    seats: preference<SeatPlan[] | null>(`seats-${mode}`, SeatPlans, null),
    extras: preference<Extras>(`extras-${mode}`, Extras, {}),
  };
}
const REMEMBERED = { here: preferencesOf("here"), invite: preferencesOf("invite"), tv: preferencesOf("tv") };

const OPEN: SeatPlan = { kind: "open" };
const FIRST_SEATS: Record<Mode, SeatPlan[]> = {
  here: [{ kind: "human" }, { kind: "computer" }],
  invite: [{ kind: "human" }, OPEN, OPEN, OPEN],
  tv: [OPEN, OPEN, OPEN, OPEN],
};

function firstSettings({ firstPreset }: Pick<Backend, "firstPreset">): Settings {
  const first: Settings = {
    ...DEFAULT_SETTINGS,
    rules: PRESETS[firstPreset],
    pace: prefersReducedMotion() ? "fast" : "normal",
    counting: counting.get(),
  };
  const last = chooseSettings(first, lastSettings.get());
  return last.ok ? last.value : first;
}

/** As this device last had this kind of game. A lone player is whoever last played here; several keep their own names. */
export function lastPlan(backend: Pick<Backend, "firstPreset">, mode: Mode): Plan {
  const seats = REMEMBERED[mode].seats.get() ?? FIRST_SEATS[mode];
  const { settings, ...extras } = REMEMBERED[mode].extras.get();
  const isAlone = seats.filter(({ kind }) => kind === "human").length === 1;
  const first = firstSettings(backend);
  return {
    ...extras,
    settings: { ...first, ...settings, tv: mode === "tv" },
    seats: seats.map((seat) => (isAlone && seat.kind === "human" ? { ...seat, ...myself.get() } : seat)),
    boardId: (!first.board.id && lastBoardId.get()) || undefined,
  };
}

function modeOf(plan: Plan): Mode {
  return plan.settings.tv ? "tv" : isShared(plan) ? "invite" : "here";
}

/** Adds what a room does not know: its own board's id, spare seats, and how a game on one device would be shared. */
export function withRemembered(plan: Plan): Plan {
  const { board, listed = DEFAULT_SETTINGS.listed, turnTimer = 0 } = lastSettings.get();
  const jumps = ({ snakes, ladders }: Pick<Board, "snakes" | "ladders">): unknown => [snakes, ladders];
  const isLastBoard = typeof board === "object" && sameJson(jumps(board), jumps(plan.settings.board));
  return {
    spareSeats: REMEMBERED[modeOf(plan)].extras.get().spareSeats,
    ...plan,
    boardId: plan.boardId ?? ((isLastBoard && lastBoardId.get()) || undefined),
    settings: isShared(plan) || plan.settings.listed ? plan.settings : { ...plan.settings, listed, turnTimer },
  };
}

export function remember(plan: Plan): void {
  const { settings, seats } = roomRequestOf(plan);
  const { timeLimit, match, questions, listed, autoRoll, turnTimer } = plan.settings;
  const { board, rules, pace, dieStyle, counting } = settings;
  const sharing = isShared(plan) && { listed, autoRoll, turnTimer };
  lastSettings.set({ ...lastSettings.get(), board, rules, pace, dieStyle, counting, ...sharing });
  lastBoardId.set(plan.boardId ?? "");

  const remembered = REMEMBERED[modeOf(plan)];
  const sums = questions?.kind === "sums" ? questions : null;
  remembered.seats.set(seats);
  remembered.extras.set({
    settings: { timeLimit, match, questions: sums },
    level: plan.level,
    spareSeats: plan.spareSeats,
  });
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
