import * as z from "zod/mini";
import { Count, FEWEST_SEATS, MOST_SEATS } from "../game/game.ts";
import { plainText } from "../game/text.ts";
import { Deck } from "../questions/question.ts";
import { Sums } from "../questions/sources.ts";
import { ANIMALS, Animal, Character, defaultName, ROBOTS } from "./looks.ts";
import { nameKey, uniqueName } from "./names.ts";

/** Under `pick`, a simple computer takes the bigger die and a clever one plays for the fewest turns. */
export const Level = z.enum(["simple", "clever"]);
export type Level = z.infer<typeof Level>;

/** What suits one person. A field that is left out follows the room, and a `topic` of null is no questions. */
export const SeatOptions = z.object({ counting: z.optional(z.boolean()), topic: z.optional(z.nullable(Sums)) });
export type SeatOptions = z.infer<typeof SeatOptions>;

export const Seat = z.extend(SeatOptions, {
  kind: z.enum(["human", "open", "computer"]),
  name: z.string(),
  /** False when `name` comes from the character. */
  named: z.boolean(),
  character: Character,
  /** Games won in this room. */
  wins: Count,
  /** Games won in the present match. */
  score: z.optional(Count),
  level: z.optional(Level),
  /** A human's device. It never leaves the Referee. */
  device: z.optional(z.string()),
  /** The devices that have held this seat before, the first one first. */
  formerDevices: z.optional(z.array(z.string())),
  /** The player has not been here since the last game, so this one does not go on their record. */
  absent: z.optional(z.boolean()),
  /** At a lesson's table, whose answers these are. */
  pupil: z.optional(z.string()),
  deck: z.optional(Deck),
});
export type Seat = z.infer<typeof Seat>;

export const Person = z.object({ name: z.optional(z.string()), character: z.optional(Animal) });
export type Person = z.infer<typeof Person>;

export const SeatPlan = z.discriminatedUnion("kind", [
  z.extend(Person, { ...SeatOptions.shape, kind: z.literal("human") }),
  z.object({ kind: z.literal("open") }),
  z.object({ kind: z.literal("computer"), level: z.optional(Level) }),
]);
export type SeatPlan = z.infer<typeof SeatPlan>;

export const SeatPlans = z.array(SeatPlan).check(z.minLength(FEWEST_SEATS), z.maxLength(MOST_SEATS));

const OPEN: Seat = { kind: "open", name: "", named: false, character: "fox", wins: 0 };

function freeCharacter(cast: readonly Character[], others: readonly Seat[], wanted?: Character): Character {
  const free = cast.filter((character) => !others.some((seat) => seat.character === character));
  if (wanted && free.includes(wanted)) return wanted;
  const names = others.map((seat) => nameKey(seat.name));
  return free.find((character) => !names.includes(nameKey(character))) ?? free[0] ?? "robot";
}

/** Fills seat `index` with a name and a character that nobody else has. */
export function withSeat(seats: readonly Seat[], index: number, plan: SeatPlan, device?: string): Seat[] {
  const others = seats.filter((seat, at) => at !== index && seat.kind !== "open");
  const placed = seats.map((seat, at) => (at === index ? newSeat(plan, others, device) : seat));
  return dressOpenSeats(placed);
}

function newSeat(plan: SeatPlan, others: readonly Seat[], device?: string): Seat {
  if (plan.kind === "open") return OPEN;
  const isHuman = plan.kind === "human";
  const typed = isHuman ? plainText(plan.name ?? "") : "";
  const character = isHuman ? freeCharacter(ANIMALS, others, plan.character) : freeCharacter(ROBOTS, others);
  const taken = others.map((seat) => seat.name);
  const seat = {
    kind: plan.kind,
    name: uniqueName(typed || defaultName(character), taken),
    named: typed !== "",
    character,
    wins: 0,
  };
  return isHuman ? { ...seat, ...SeatOptions.parse(plan), device } : { ...seat, level: plan.level ?? "clever" };
}

export function withChanged(seats: readonly Seat[], index: number, changes: Partial<Seat>): Seat[] {
  return seats.map((seat, at) => (at === index ? { ...seat, ...changes } : seat));
}

/** An open seat shows the character that its next player will get. */
function dressOpenSeats(seats: readonly Seat[]): Seat[] {
  const dressed = seats.filter((seat) => seat.kind !== "open");
  return seats.map((seat) => {
    if (seat.kind !== "open") return seat;
    const open = { ...seat, character: freeCharacter(ANIMALS, dressed) };
    dressed.push(open);
    return open;
  });
}

/** Lays seats out as the host plans them. Guests keep their seats, or move to open ones while any are left. */
export function arrangeSeats(before: readonly Seat[], plans: readonly SeatPlan[], host: string): Seat[] {
  const isGuest = (seat: Seat): boolean => seat.kind === "human" && seat.device !== host;
  const staying = plans.map((plan, index) => {
    const seat = before[index];
    const kept = seat && isGuest(seat) && (plan.kind === "open" || (plan.kind === "human" && plan.name === seat.name));
    return kept ? seat : undefined;
  });
  const moving = before.filter((seat) => isGuest(seat) && !staying.includes(seat));
  const guests = plans.map((plan, index) => staying[index] ?? (plan.kind === "open" ? moving.shift() : undefined));

  let seats = guests.map((guest) => guest ?? OPEN);
  for (const [index, plan] of plans.entries()) if (!guests[index]) seats = withSeat(seats, index, plan, host);
  return seats.map((seat) => ({ ...seat, wins: before.find((old) => samePlayer(old, seat))?.wins ?? 0 }));
}

function samePlayer(one: Seat, other: Seat): boolean {
  return one.kind === other.kind && one.device === other.device && nameKey(one.name) === nameKey(other.name);
}

export function seatsOf(seats: readonly Seat[], device: string): number[] {
  return seats.flatMap((seat, index) => (seat.device === device ? [index] : []));
}
