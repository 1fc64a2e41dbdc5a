import { newGame } from "../../game/game.ts";
import type { CommandOf } from "../../room/commands.ts";
import { Animal } from "../../room/looks.ts";
import { nameFits } from "../../room/names.ts";
import { type Actor, owns } from "../../room/permissions.ts";
import { accept, type Result, refuse } from "../../room/result.ts";
import { freshGame, isUnderWay, type Room } from "../../room/room.ts";
import { arrangeSeats, type Seat, type SeatPlan, seatsOf, withChanged, withSeat } from "../../room/seats.ts";
import { chooseSettings, type SettingChoices } from "../../room/settings.ts";
import { type CommandContext, freshWait, type Outcome } from "./context.ts";
import { withTopic } from "./questions.ts";

const MOST_REMOVED = 50;

export function sit({ room }: CommandContext, { name, character }: CommandOf<"sit">, actor: Actor): Result<Outcome> {
  if (!nameFits(name)) return refuse("name-too-long");
  const index = room.seats.findIndex((seat) => seat.kind === "open");
  if (index < 0) return refuse(room.phase === "lobby" ? "room-full" : "game-under-way");
  if (room.removed.includes(actor.device) && !owns(room, actor)) return refuse("removed");
  return accept({ room: { seats: withSeat(room.seats, index, { kind: "human", name, character }, actor.device) } });
}

export function rename({ room }: CommandContext, command: CommandOf<"rename">, actor: Actor): Result<Outcome> {
  const seat = room.seats[command.seat];
  if (seat?.kind !== "human") return refuse("no-such-seat");
  if (!owns(room, actor)) {
    if (seat.device !== actor.device) return refuse("not-your-seat");
    if (room.phase !== "lobby") return refuse("game-under-way");
  }
  if (!nameFits(command.name)) return refuse("name-too-long");
  const { name = seat.named ? seat.name : "", character = Animal.parse(seat.character) } = command;
  const seats = withSeat(room.seats, command.seat, { kind: "human", name, character }, seat.device);
  const renamed = seats[command.seat] as Seat;
  if (renamed.character !== character) return refuse("character-taken");
  // A finished game keeps the name that its result was recorded under.
  const formerPlayers = room.phase === "over" ? withFormer(room, [command.seat]) : room.formerPlayers;
  return accept({
    room: { seats: withChanged(seats, command.seat, { ...seat, ...renamed, wins: seat.wins }), formerPlayers },
  });
}

/** People choose their own counting. A topic is theirs to choose only in the lobby, so none can dodge a question. */
export function adjustSeat(
  { room, random }: CommandContext,
  command: CommandOf<"adjust-seat">,
  actor: Actor,
): Result<Outcome> {
  const seat = room.seats[command.seat];
  if (seat?.kind !== "human") return refuse("no-such-seat");
  const { counting = seat.counting, topic } = command.options;
  if (!owns(room, actor)) {
    if (seat.device !== actor.device) return refuse("not-your-seat");
    if (topic !== undefined && room.phase !== "lobby") return refuse("game-under-way");
  }
  const adjusted = topic === undefined ? seat : withTopic(room, seat, topic === "room" ? undefined : topic, random);
  return accept({ room: { seats: withChanged(room.seats, command.seat, { ...adjusted, counting }) } });
}

/** The moves so far stay with the people who made them. */
function withFormer({ formerPlayers, seats, game }: Room, leaving: number[]): Room["formerPlayers"] {
  const until = game.rollNo;
  const added = leaving
    .filter((seat) => until > 0 && !formerPlayers.some((each) => each.seat === seat && each.until === until))
    .map((seat) => ({ seat, until, player: { ...(seats[seat] as Seat), deck: undefined } }));
  return [...formerPlayers, ...added];
}

export function leave({ room, random }: CommandContext, { seat }: CommandOf<"leave">, actor: Actor): Result<Outcome> {
  if (isUnderWay(room)) return refuse("game-under-way");
  const leaving = seatsOf(room.seats, actor.device).filter((index) => seat === undefined || index === seat);
  if (leaving.length === 0) return refuse("not-your-seat");
  const seats = leaving.reduce((rest, index) => withSeat(rest, index, { kind: "open" }), room.seats);
  if (seats.some(({ kind }) => kind === "human")) {
    return accept({ room: { seats, formerPlayers: withFormer(room, leaving) } });
  }
  // With nobody left to begin another game, the room is a lobby again.
  const unscored = seats.map((each) => ({ ...each, score: undefined }));
  return accept({ room: { phase: "lobby", seats: unscored, ...freshGame(room, 0, random) } });
}

export function remove(context: CommandContext, { seat }: CommandOf<"remove">): Result<Outcome> {
  const { room } = context;
  const device = room.seats[seat]?.device;
  if (device === undefined) return refuse("no-such-seat");
  if (room.phase === "over") return refuse("not-playing");
  const removed = [...room.removed.filter((each) => each !== device).slice(1 - MOST_REMOVED), device];
  if (room.phase === "lobby") return accept({ room: { seats: withSeat(room.seats, seat, { kind: "open" }), removed } });
  if (room.seats.filter(({ kind }) => kind === "human").length === 1) return refuse("needs-a-human");
  const seats = withSeat(room.seats, seat, { kind: "computer" });
  const presence = seat === room.game.turn ? freshWait(context) : {};
  return accept({ room: { seats, removed, formerPlayers: withFormer(room, [seat]) }, presence });
}

export function configure({ room }: CommandContext, command: CommandOf<"configure">): Result<Outcome> {
  if (room.phase !== "lobby") return refuse("game-under-way");
  const laid = layOut(room, command.settings ?? {}, command.seats);
  if (!laid.ok) return laid;
  const { settings, seats } = laid.value;
  // Seats may have moved, so claims and offers could now point at someone else's.
  const presence = { claims: [], offers: [] };
  return accept({ room: { settings, seats, game: newGame(settings.rules, seats.length) }, presence });
}

export function layOut(
  room: Pick<Room, "host" | "settings" | "seats">,
  choices: SettingChoices,
  plans: readonly SeatPlan[] | undefined,
): Result<Pick<Room, "settings" | "seats">> {
  if (plans?.every((plan) => plan.kind === "computer")) return refuse("needs-a-human");
  if (plans?.some((plan) => plan.kind === "human" && !nameFits(plan.name))) return refuse("name-too-long");
  const settings = chooseSettings(room.settings, choices);
  if (!settings.ok) return settings;
  const seats = plans ? arrangeSeats(room.seats, plans, room.host) : room.seats;
  const { teams, questions } = settings.value;
  if (teams && !(questions && seats.every(({ device }) => device === room.host))) return refuse("bad-request");
  return accept({ settings: settings.value, seats });
}
