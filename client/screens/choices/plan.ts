import type { Board } from "../../../shared/game/board.ts";
import { builtInBoard } from "../../../shared/game/boards.ts";
import { PRESETS } from "../../../shared/game/rules.ts";
import { ANIMALS, type Animal, type Character, ROBOTS } from "../../../shared/room/looks.ts";
import type { SeatPlan } from "../../../shared/room/seats.ts";
import { chooseSettings, DEFAULT_SETTINGS, type SettingChoices, type Settings } from "../../../shared/room/settings.ts";
import type { SeatView, View } from "../../../shared/room/view.ts";
import type { Backend } from "../../backend/backend.ts";
import { prefersReducedMotion } from "../../browser/reduced-motion.ts";
import { ownBoards, playableBoards } from "../../storage/own-boards.ts";
import { lastSeats, lastSettings, myself } from "../../storage/preferences.ts";

/** `guest` is the player on another device who already has this open seat. */
export type PlannedSeat = SeatPlan & { guest?: SeatView };

/** What the set-up is choosing. */
export interface Plan {
  settings: Settings;
  seats: PlannedSeat[];
}

export type Mode = keyof typeof lastSeats;

export function firstSettings({ firstPreset }: Backend): Settings {
  const first: Settings = {
    ...DEFAULT_SETTINGS,
    rules: PRESETS[firstPreset],
    pace: prefersReducedMotion() ? "fast" : "normal",
  };
  const last = chooseSettings(first, lastSettings.get());
  return last.ok ? last.value : first;
}

/** As this device last had it, with its own player first. */
export function lastPlan(backend: Backend, mode: Mode): Plan {
  const seats = lastSeats[mode].get();
  const mine = seats.findIndex(({ kind }) => kind === "human");
  return {
    settings: firstSettings(backend),
    seats: seats.map((seat, index) => (index === mine ? { kind: "human", ...myself.get() } : seat)),
  };
}

/** A plan holds a copy of an own board, which may have been edited since. Its name finds it, unless two share the name. */
export function withLatestBoard(plan: Plan): Plan {
  const { id, name } = plan.settings.board;
  const sameName = id ? [] : ownBoards.get().filter(({ board }) => board.name.trim() === name);
  const [board] = sameName.length === 1 ? playableBoards(sameName) : [];
  return board ? { ...plan, settings: { ...plan.settings, board } } : plan;
}

export function planOf(view: View): Plan {
  const { board, rules, pace, dieStyle, autoRoll, turnTimer } = view;
  const seats = view.seats.map((seat): PlannedSeat => {
    if (seat.kind !== "human") return seat.kind === "open" ? { kind: "open" } : { kind: "computer", level: seat.level };
    if (!seat.isHost) return { kind: "open", guest: seat };
    return { kind: "human", name: seat.named ? seat.name : "", character: seat.character as Animal };
  });
  // That a game on one device is unlisted was nobody's choice.
  const listed = isShared({ seats }) ? view.listed : (lastSettings.get().listed ?? DEFAULT_SETTINGS.listed);
  return { settings: { ...DEFAULT_SETTINGS, board, rules, pace, dieStyle, listed, autoRoll, turnTimer }, seats };
}

function boardChoice(board: Board): SettingChoices["board"] {
  return board.id !== undefined && builtInBoard(board.id) ? board.id : board;
}

/** The plan as the Referee takes it. Characters are named, so that everyone gets the one that the set-up showed. */
export function roomRequestOf({ settings, seats }: Plan): { settings: SettingChoices; seats: SeatPlan[] } {
  const characters = charactersOf(seats);
  return {
    settings: { ...settings, board: boardChoice(settings.board), listed: settings.listed && isShared({ seats }) },
    seats: seats.map(({ guest: _guest, ...seat }, index) =>
      seat.kind === "human" ? { ...seat, character: characters[index] as Animal } : seat,
    ),
  };
}

export function remember(plan: Plan): void {
  const { settings, seats } = roomRequestOf(plan);
  lastSettings.set({ ...settings, listed: plan.settings.listed });
  lastSeats[isShared(plan) ? "invite" : "here"].set(seats);
  const first = seats.find((seat) => seat.kind === "human");
  if (first) myself.set({ name: first.name, character: first.character });
}

export function isShared({ seats }: Pick<Plan, "seats">): boolean {
  return seats.some(({ kind }) => kind === "open");
}

export function hasFreeSeat({ seats }: Plan): boolean {
  return seats.some(({ kind, guest }) => kind === "open" && !guest);
}

/** Each seat's character: guests keep theirs, then come the chosen ones, and the rest take what is left. */
export function charactersOf(seats: readonly PlannedSeat[]): Character[] {
  const characters = seats.map(({ guest }) => guest?.character);
  for (const [index, seat] of seats.entries()) {
    if (seat.kind === "human" && !characters.includes(seat.character)) characters[index] = seat.character;
  }
  for (const [index, { kind }] of seats.entries()) {
    characters[index] ??= (kind === "computer" ? ROBOTS : ANIMALS).find((character) => !characters.includes(character));
  }
  return characters.map((character) => character ?? "robot");
}
