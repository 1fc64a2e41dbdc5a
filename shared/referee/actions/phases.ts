import { FEWEST_SEATS } from "../../game/game.ts";
import { dealer } from "../../party/load-dealer.ts";
import type { CommandOf } from "../../room/commands.ts";
import { isBetweenGames, nextGameId } from "../../room/match.ts";
import { type Actor, owns } from "../../room/permissions.ts";
import { policyOf } from "../../room/policy.ts";
import { awaySeats } from "../../room/presence.ts";
import { accept, type Result, refuse } from "../../room/result.ts";
import { freshGame, isUnderWay, type Room } from "../../room/room.ts";
import { type Seat, withSeat } from "../../room/seats.ts";
import { chooseSettings } from "../../room/settings.ts";
import { type CommandContext, freshWait, type Outcome } from "./context.ts";
import { withQuestion } from "./questions.ts";
import { nextQuestion } from "./quiz.ts";
import { configure } from "./seating.ts";

export function start(context: CommandContext, { computers = true }: CommandOf<"start">): Result<Outcome> {
  const { room, random } = context;
  if (room.phase !== "lobby") return refuse("game-under-way");
  if (computers) return begin(context, room);
  const seats = room.seats.filter(({ kind }) => kind === "human");
  if (seats.length < FEWEST_SEATS) return refuse("needs-a-human");
  const begun = begin(context, { ...room, seats, ...freshGame({ ...room, seats }, 0, random) });
  // Seats may have moved, so claims and offers could now point at someone else's.
  return begun.ok ? accept({ ...begun.value, presence: { ...begun.value.presence, claims: [], offers: [] } }) : begun;
}

/** A finished game keeps the board that it was played on, so at an ending the choice begins the next one. */
export function choose(context: CommandContext, { board, rules }: CommandOf<"choose">, actor: Actor): Result<Outcome> {
  const { room } = context;
  if (!room.settings.tv && !owns(room, actor)) return refuse("not-host");
  if (room.phase !== "over") return configure(context, { type: "configure", settings: { board, rules } });
  const settings = chooseSettings(room.settings, { board, rules });
  return settings.ok ? rematch({ ...context, room: { ...room, settings: settings.value } }, actor.device) : settings;
}

export function rematch(context: CommandContext, sender?: string): Result<Outcome> {
  const { room, random } = context;
  if (room.phase !== "over") return refuse("not-over");
  const matchGoesOn = isBetweenGames(room);
  const seats = seatsForNextGame(context, sender, !matchGoesOn);
  const game = freshGame(room, (room.first + 1) % seats.length, random);
  return begin(context, { ...room, seats, ...game, ...(matchGoesOn && { gameId: nextGameId(room.gameId) }) });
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
  const game = room.settings.rules.cards ? dealer.deal(room.game, random) : room.game;
  return accept({
    room: { ...room, phase: "playing", game, seats, ...quiz },
    presence: { since: now, waitingForAll: false, autoPick: false },
  });
}

/** A deck goes on from game to game, so that a rematch does not repeat its questions. */
function seatsForNextGame({ room, presence }: CommandContext, sender: string | undefined, isNewMatch: boolean): Seat[] {
  // With the spread first, V8 would give each seat a hidden class of its own, which slows every roll.
  return room.seats.map(({ device, score, absent: _, deck, ...seat }) => ({
    device,
    score: isNewMatch ? undefined : score,
    absent: (device !== undefined && device !== sender && !presence.here.includes(device)) || undefined,
    deck: deck && { ...deck, earned: null, answers: [], earlier: undefined },
    ...seat,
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

/** Of these, a TV's leading phone may change only the clock. */
export function adjust(context: CommandContext, { options }: CommandOf<"adjust">, actor: Actor): Result<Outcome> {
  const { room } = context;
  const isTvClock = room.settings.tv && Object.keys(options).every((name) => name === "timeLimit");
  if (!isTvClock && !owns(room, actor)) return refuse("not-host");
  const chosen = chooseSettings(room.settings, options);
  if (!chosen.ok) return chosen;
  const { timeLimit } = chosen.value;
  const hasMoreTime = timeLimit !== room.settings.timeLimit && (timeLimit === 0 || timeLimit * 1000 > room.playedMs);
  const lastRound = room.lastRound && !(hasMoreTime && isUnderWay(room));
  return accept({ room: { settings: chosen.value, lastRound }, presence: freshWait(context) });
}
