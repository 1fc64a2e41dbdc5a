import * as z from "zod/mini";
import { Card } from "../game/cards.ts";
import { Count, Game, Move, SeatIndex } from "../game/game.ts";
import { Asked, QuizQuestion } from "../questions/question.ts";
import { Item, SourceSummary, summarise } from "../questions/sources.ts";
import { policyOf } from "./policy.ts";
import { FormerPlayer, Phase, type Room, Table } from "./room.ts";
import { Seat } from "./seats.ts";
import { Settings } from "./settings.ts";

// Each list below names what may be seen, so a new field of a room stays private until it is added here.
// No schema here has a default, since parsing a diff would fill it in and undo the real value.

export const SeatView = z.extend(
  z.pick(Seat, {
    kind: true,
    name: true,
    named: true,
    character: true,
    wins: true,
    score: true,
    level: true,
    counting: true,
    topic: true,
  }),
  { isHost: z.boolean() },
);
export type SeatView = z.infer<typeof SeatView>;

const SettingsView = z.pick(Settings, {
  pace: true,
  dieStyle: true,
  listed: true,
  autoRoll: true,
  turnTimer: true,
  board: true,
  rules: true,
  timeLimit: true,
  counting: true,
  tv: true,
  match: true,
  teams: true,
  practice: true,
});
const GameView = z.pick(Game, { squares: true, turn: true, rollNo: true, winner: true, sixes: true, dice: true });
const StageView = z.object({
  phase: Phase,
  gameId: z.string(),
  first: SeatIndex,
  lastRound: z.boolean(),
  lesson: z.optional(Table),
});

/** All that any watcher may see of a room. It is flat, so that a diff is a choice of its fields. */
export const View = z.object({
  ...SettingsView.shape,
  ...GameView.shape,
  ...StageView.shape,
  seats: z.array(SeatView),
  formerPlayers: z.array(z.extend(FormerPlayer, { player: SeatView })),
  questions: z.nullable(SourceSummary),
  /** Once cards are dealt, by seat: how many each holds, and who wears a shield. */
  party: z.nullable(z.object({ held: z.array(Count), shields: z.array(z.boolean()) })),
  /** With teams: this round's question until it is marked, and from then until the round's first roll. */
  asked: z.optional(z.nullable(QuizQuestion)),
  marked: z.optional(z.nullable(z.extend(QuizQuestion, { right: z.array(SeatIndex) }))),
});
export type View = z.infer<typeof View>;

export const Diff = z.object({
  code: z.string(),
  from: Count,
  to: Count,
  changed: z.partial(View),
  move: z.optional(Move),
});
export type Diff = z.infer<typeof Diff>;

/** The answer to an `extra` one decides no dice, and is not owed. */
export const Question = z.extend(Asked, { seat: SeatIndex, extra: z.optional(z.boolean()) });
export type Question = z.infer<typeof Question>;

export const PastAnswer = z.extend(z.partial(z.pick(Asked, { options: true, letters: true, picture: true })), {
  seat: SeatIndex,
  prompt: z.string(),
  answer: z.string(),
  right: z.boolean(),
});
export type PastAnswer = z.infer<typeof PastAnswer>;

/** What is private to one device. A field with nothing to say is left out. */
export const Me = z.object({
  seats: z.array(SeatIndex),
  isHost: z.boolean(),
  /** The number of this device's claim, while it waits for an answer. */
  claim: z.optional(Count),
  /** Its latest claim was answered with no. A claim that is gone without this has only lapsed. */
  denied: z.optional(z.literal(true)),
  /** The host removed it, so it has to claim an open seat. */
  removed: z.optional(z.literal(true)),
  /** Seats that it once held, and may ask back even while they are in use. */
  formerSeats: z.optional(z.array(SeatIndex)),
  /** Seats that it is offering to another device. */
  offers: z.optional(z.array(SeatIndex)),
  /** Under `cards`: its seats' hands, and the squares of their bananas. With several seats, whose each banana is. */
  cards: z.optional(z.array(z.object({ seat: SeatIndex, cards: z.array(Card) }))),
  bananas: z.optional(z.array(Count)),
  bananaSeats: z.optional(z.array(SeatIndex)),
  /** In a room with questions: those that wait for its answer, and its seats that will roll two dice. */
  questions: z.optional(z.array(Question)),
  twoDice: z.optional(z.array(SeatIndex)),
  /** The ids of pictures that it is about to need. */
  pictures: z.optional(z.array(z.string())),
  /** Once such a game is over, all that its seats answered. */
  answers: z.optional(z.array(PastAnswer)),
  /** And if they are teams, what any of them missed, to be practised. */
  missed: z.optional(z.array(Item)),
});
export type Me = z.infer<typeof Me>;

export const PresenceView = z.object({
  away: z.array(SeatIndex),
  standIn: z.nullable(SeatIndex),
  /** Everyone had left, and the game waits until all are back, or for `go-on`. */
  held: z.boolean(),
  /** Time left, not a time of day, since the devices' clocks differ. */
  countdown: z.nullable(z.object({ seat: SeatIndex, ms: z.number() })),
  /** `name` comes with a removed guest's claim, which only the host may answer. It is empty unless the seat is open. */
  claims: z.array(z.object({ id: Count, seat: SeatIndex, name: z.optional(z.string()) })),
  /** Against a time limit, until the last round is called. */
  timeLeft: z.optional(z.object({ ms: z.number(), running: z.boolean() })),
  /** The last save failed. */
  cannotSave: z.boolean(),
});
export type PresenceView = z.infer<typeof PresenceView>;

export const Snapshot = z.object({ version: Count, view: View, moves: z.array(Move), me: Me, presence: PresenceView });
export type Snapshot = z.infer<typeof Snapshot>;

/** Gives a function that copies the fields that `schema` names, and no others. */
function allowList<Shown extends object>(schema: z.ZodMiniType<Shown> & { shape: object }): (source: Shown) => Shown {
  const fields = Object.keys(schema.shape) as (keyof Shown)[];
  return (source) => {
    const shown = {} as Shown;
    for (const field of fields) if (source[field] !== undefined) shown[field] = source[field];
    return shown;
  };
}

type Stage = z.infer<typeof StageView>;
const GAME_FIELDS = Object.keys(GameView.shape) as (keyof View)[];
const STAGE_FIELDS = Object.keys(StageView.shape) as (keyof View)[];

const SEAT_FIELDS = [...Object.keys(SeatView.shape), "device"] as (keyof Seat)[];

const seatView = allowList(SeatView);
const plainSettings = allowList(SettingsView);
const gameView = allowList(GameView);
const stageView = allowList(StageView);

function settingsView({ settings }: Room): Pick<View, keyof Settings> {
  return { ...plainSettings(settings), questions: settings.questions && summarise(settings.questions) };
}

function playersView(room: Room): Pick<View, "seats" | "formerPlayers"> {
  const { seats, formerPlayers, host } = room;
  const shown = (seat: Seat): SeatView =>
    seatView({ ...seat, isHost: seat.device === host, topic: policyOf(room).showsTopics ? seat.topic : undefined });
  return {
    seats: seats.map(shown),
    formerPlayers: formerPlayers.map((each) => ({ ...each, player: shown(each.player) })),
  };
}

function partyView({ game: { cards } }: Room): Pick<View, "party"> {
  return { party: cards ? { held: cards.hands.map((hand) => hand.length), shields: cards.shields } : null };
}

/** All that a device with these seats is told of hands and bananas. */
export function ownCards({ settings, game }: Room, seats: number[]): Pick<Me, "cards" | "bananas" | "bananaSeats"> {
  if (!settings.rules.cards) return {};
  const bananas = game.cards?.bananas.filter(({ seat }) => seats.includes(seat)) ?? [];
  return {
    cards: seats.map((seat) => ({ seat, cards: game.cards?.hands[seat] ?? [] })),
    bananas: bananas.map(({ square }) => square),
    ...(seats.length > 1 && { bananaSeats: bananas.map(({ seat }) => seat) }),
  };
}

export function viewOf(room: Room): View {
  return {
    ...settingsView(room),
    ...gameView(room.game),
    ...stageView(room),
    ...playersView(room),
    ...partyView(room),
  };
}

/** Every answer replaces a seat, but changes only its deck, which nobody sees. */
function lookAlike(before: Seat[], after: Seat[]): boolean {
  const isAlike = (old: Seat, next?: Seat): boolean =>
    old === next || SEAT_FIELDS.every((field) => old[field] === next?.[field]);
  return before.length === after.length && before.every((seat, index) => isAlike(seat, after[index]));
}

/** The fields of the view that differ, with any of `more`. Parts of the room that were not replaced are not looked at. */
export function changesBetween(before: Room, after: Room, more?: (room: Room) => Partial<View>): Partial<View> {
  const changed: Record<string, unknown> = {};
  const compare = (old: Partial<View>, next: Partial<View>, fields = Object.keys(next) as (keyof View)[]): void => {
    for (const field of fields) if (!sameJson(old[field], next[field])) changed[field] = next[field];
  };
  compare(before.game, after.game, GAME_FIELDS);
  compare(before as Stage, after as Stage, STAGE_FIELDS);
  if (more) compare(more(before), more(after));
  if (before.game.cards !== after.game.cards) compare(partyView(before), partyView(after));
  if (before.settings !== after.settings) compare(settingsView(before), settingsView(after));
  if (
    !lookAlike(before.seats, after.seats) ||
    before.host !== after.host ||
    before.formerPlayers !== after.formerPlayers
  ) {
    compare(playersView(before), playersView(after));
  }
  return changed;
}

export function sameJson(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (Array.isArray(one) && Array.isArray(other)) {
    return one.length === other.length && one.every((item, index) => sameJson(item, other[index]));
  }
  return typeof one === "object" && JSON.stringify(one) === JSON.stringify(other);
}
