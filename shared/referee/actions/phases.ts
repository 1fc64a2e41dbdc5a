import type { CommandOf } from "../../room/commands.ts";
import { policyOf } from "../../room/policy.ts";
import { awaySeats } from "../../room/presence.ts";
import { accept, type Result, refuse } from "../../room/result.ts";
import { championOf, freshGame, isUnderWay, playersAt, type Room } from "../../room/room.ts";
import { type Seat, withSeat } from "../../room/seats.ts";
import { chooseSettings } from "../../room/settings.ts";
import { type CommandContext, freshWait, type Outcome } from "./context.ts";
import { withQuestion } from "./questions.ts";
import { nextQuestion } from "./quiz.ts";

export function start(context: CommandContext): Result<Outcome> {
  return context.room.phase === "lobby" ? begin(context, context.room) : refuse("game-under-way");
}

export function rematch(context: CommandContext, sender?: string): Result<Outcome> {
  const { room, random } = context;
  if (room.phase !== "over") return refuse("not-over");
  const isMatchOver = championOf(playersAt(room, room.game.rollNo - 1), room.settings.match) !== null;
  const seats = seatsForNextGame(context, sender, isMatchOver);
  return begin(context, { ...room, seats, ...freshGame(room, (room.first + 1) % seats.length, random) });
}

export function reset(context: CommandContext, sender: string): Result<Outcome> {
  const { room, random } = context;
  const seats = seatsForNextGame(context, sender, true).map((seat) => ({ ...seat, deck: undefined }));
  return accept({ room: { phase: "lobby", seats, quiz: undefined, ...freshGame(room, 0, random) } });
}

/** Computers take the open seats, at the level of any that are there, and each person is dealt a question if there are any. */
function begin({ now, random }: CommandContext, room: Room): Result<Outcome> {
  if (!room.seats.some((seat) => seat.kind === "human")) return refuse("needs-a-human");
  const level = room.seats.find((seat) => seat.kind === "computer")?.level;
  const seats = room.seats
    .reduce(
      (filled, seat, index) => (seat.kind === "open" ? withSeat(filled, index, { kind: "computer", level }) : filled),
      room.seats,
    )
    .map((seat) => withQuestion(room, seat, random));
  const quiz = policyOf(room).asks === "teams" && { quiz: { ...nextQuestion(room, random), marks: [] } };
  return accept({
    room: { ...room, phase: "playing", seats, ...quiz },
    presence: { since: now, waitingForAll: false, autoPick: false },
  });
}

/** A deck goes on from game to game, so that a rematch does not repeat its questions. */
function seatsForNextGame({ room, presence }: CommandContext, sender: string | undefined, isNewMatch: boolean): Seat[] {
  return room.seats.map(({ device, score, deck, ...seat }) => ({
    ...seat,
    device,
    score: isNewMatch ? undefined : score,
    absent: (device !== undefined && device !== sender && !presence.here.includes(device)) || undefined,
    deck: deck && { ...deck, earned: null, answers: [], earlier: undefined },
  }));
}

export function callLastRound({ room }: CommandContext): Result<Outcome> {
  if (!isUnderWay(room)) return refuse("not-playing");
  return accept(room.lastRound ? {} : { room: { lastRound: true } });
}

export function changePhase(context: CommandContext, phase: "playing" | "paused"): Result<Outcome> {
  const { room } = context;
  if (!isUnderWay(room)) return refuse("not-playing");
  return accept(room.phase === phase ? {} : { room: { phase }, presence: freshWait(context) });
}

/** The wait for these players is over, so they get no countdown. */
export function goOn(context: CommandContext): Result<Outcome> {
  const { room, presence } = context;
  if (!isUnderWay(room)) return refuse("not-playing");
  if (!presence.waitingForAll) return accept({});
  const timedOut = awaySeats(room, presence).flatMap((seat) => room.seats[seat]?.device ?? []);
  return accept({ presence: { waitingForAll: false, timedOut, ...freshWait(context) } });
}

export function adjust(context: CommandContext, { options }: CommandOf<"adjust">): Result<Outcome> {
  const settings = chooseSettings(context.room.settings, options);
  return settings.ok ? accept({ room: { settings: settings.value }, presence: freshWait(context) }) : settings;
}
