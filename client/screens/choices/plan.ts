import type { Board } from "../../../shared/game/board.ts";
import { builtInBoard } from "../../../shared/game/boards.ts";
import { CLASSIC_RULES, type Rules, reconciled } from "../../../shared/game/rules.ts";
import type { QuestionSource, SourceSummary } from "../../../shared/questions/sources.ts";
import { ANIMALS, type Animal, type Character, ROBOTS } from "../../../shared/room/looks.ts";
import type { Level, SeatPlan } from "../../../shared/room/seats.ts";
import { DEFAULT_SETTINGS, type Options, type SettingChoices, type Settings } from "../../../shared/room/settings.ts";
import type { SeatView, View } from "../../../shared/room/view.ts";

/** `guest` is the player on another device who already has this open seat. */
export type PlannedSeat = SeatPlan & { guest?: SeatView };

/** One of the library's sets, or a room's, which has no `id`. Its items are fetched when the game starts. */
export type NamedSet = Extract<SourceSummary, { kind: "set" }> & { id?: string };
export const NO_SET: NamedSet = { kind: "set", name: "", count: 0 };

export type PlannedSettings = Omit<Settings, "questions"> & { questions: QuestionSource | NamedSet | null };

/** What the set-up is choosing. */
export interface Plan {
  settings: PlannedSettings;
  seats: PlannedSeat[];
  /** The library's id for the own board in `settings`. */
  boardId?: string;
  /** The plain game's rules, for as long as nobody has chosen any. */
  usualRules?: Rules;
  /** Turns the device's voice on or off when the game starts. */
  voice?: boolean;
  /** Of every computer. */
  level?: Level;
  /** Seats that a smaller number of players left out, kept for when it grows again. */
  spareSeats?: PlannedSeat[];
  /** The names of guests whose seats the host has chosen to take away. */
  dismissed?: string[];
  /** A lesson's length, and the library's id for its class list. */
  minutes?: number;
  classId?: string;
}

/** Rules that nobody chose give way to Classic on a TV and with questions, where a locked piece spoils the game. */
export function withSettings(plan: Plan, changes: Partial<PlannedSettings>): Plan {
  const settings = { ...plan.settings, ...changes };
  const usualRules = changes.rules ? undefined : plan.usualRules;
  const asks = settings.questions !== null;
  const rules = usualRules && (asks || settings.tv ? CLASSIC_RULES : usualRules);
  return { ...plan, usualRules, settings: { ...settings, rules: reconciled(rules ?? settings.rules, asks) } };
}

export function withBoard(plan: Plan, board: Board, boardId?: string): Plan {
  return { ...plan, boardId, settings: { ...plan.settings, board } };
}

function plannedSeat(seat: SeatView): PlannedSeat {
  const { kind, isHost, named, name, character, counting, topic } = seat;
  if (kind !== "human") return { kind };
  if (!isHost) return { kind: "open", guest: seat };
  return { kind, name: named ? name : "", character: character as Animal, counting, topic };
}

/** The plan that would leave a room as it is. */
export function planOf(view: View): Plan {
  const settings = Object.keys(DEFAULT_SETTINGS).map((name) => [name, view[name as keyof Settings]]);
  const level = view.seats.find(({ kind }) => kind === "computer")?.level;
  return { settings: Object.fromEntries(settings), seats: view.seats.map(plannedSeat), level };
}

/** Guests come and go while the host chooses. One who has arrived keeps the seat until the host takes it from them. */
export function withGuests(plan: Plan, view: View): Plan {
  const live = view.seats.map(plannedSeat);
  const guestAt = (index: number): SeatView | undefined => {
    const guest = live[index]?.guest;
    return guest && !plan.dismissed?.includes(guest.name) ? guest : undefined;
  };
  const length = Math.max(plan.seats.length, ...live.map((_, index) => (guestAt(index) ? index + 1 : 0)));
  const seats = Array.from({ length }, (_, index): PlannedSeat => {
    const guest = guestAt(index);
    return guest ? { kind: "open", guest } : { ...(plan.seats[index] ?? { kind: "open" }), guest: undefined };
  });
  return { ...plan, seats };
}

export function withSeats(plan: Plan, seats: PlannedSeat[]): Plan {
  const gone = plan.seats.flatMap(({ guest }, index) => (guest && !seats[index]?.guest ? [guest.name] : []));
  return { ...plan, seats, dismissed: [...(plan.dismissed ?? []), ...gone] };
}

/** A new seat is as it was before it was left out, or else of the same kind as the last. */
export function withSeatCount(plan: Plan, count: number): Plan {
  const all = [...plan.seats, ...(plan.spareSeats ?? [])];
  while (all.length < count) all.push({ kind: all[all.length - 1]?.kind ?? "computer" });
  const spareSeats = all.slice(count).map(({ guest: _guest, ...seat }) => seat);
  return { ...withSeats(plan, all.slice(0, count)), spareSeats };
}

/** The plan as the Referee takes it, with nothing in it that the set-up did not show. */
export function roomRequestOf(plan: Plan): { settings: SettingChoices; seats: SeatPlan[] } {
  const { board, questions, ...settings } = plan.settings;
  const characters = charactersOf(plan.seats);
  const seats = plan.seats.map((seat, index): SeatPlan => {
    if (seat.kind !== "human") return seat.kind === "open" ? { kind: "open" } : { kind: "computer", level: plan.level };
    return {
      kind: "human",
      name: seat.name,
      character: characters[index] as Animal,
      counting: settings.counting ? seat.counting : undefined,
      topic: questions ? seat.topic : undefined,
    };
  });
  return {
    settings: {
      ...settings,
      ...(!isShared(plan) && { listed: false, turnTimer: isLesson(plan) ? settings.turnTimer : 0 }),
      board: board.id !== undefined && builtInBoard(board.id) ? board.id : board,
      questions: questions && "count" in questions ? undefined : questions,
    },
    seats,
  };
}

export function isShared({ seats }: Pick<Plan, "seats">): boolean {
  return seats.some(({ kind }) => kind === "open");
}

/** A lesson seats its pupils itself. */
export function isLesson({ seats }: Plan): boolean {
  return seats.length === 0;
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

/** For the parts of the set-up. */
export interface PlanProps {
  plan: Plan;
  onChange(plan: Plan): void;
}

/** For the choices that can also be changed during a game. */
export type OptionProps<Name extends keyof Options> = Pick<Options, Name> & {
  onChange(changes: Partial<Options>): void;
};
