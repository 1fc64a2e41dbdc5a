import { duration, tumbleMs } from "../../game/beats.ts";
import { type Dice, isParty, mayPlayCard, type Played, play } from "../../game/game.ts";
import { ranking } from "../../game/ranking.ts";
import { bestPick } from "../../odds/pick.ts";
import { dealer } from "../../party/load-dealer.ts";
import type { CommandOf } from "../../room/commands.ts";
import type { Actor } from "../../room/permissions.ts";
import { accept, type Reason, type Result, refuse } from "../../room/result.ts";
import { MOST_ROLLS, type Room } from "../../room/room.ts";
import { type Seat, withChanged } from "../../room/seats.ts";
import type { CommandContext, Outcome } from "./context.ts";
import { beforeThrow, owesAnswer, withQuestion } from "./questions.ts";
import { awaitsMarking, beforeTeamThrows, nextQuestion } from "./quiz.ts";

/** Staleness comes first, so that a repeat is `stale` whatever the first try went on to change. */
function obstacle(room: Room, { gameId, rollNo }: { gameId: string; rollNo: number }, actor?: Actor): Reason | null {
  if (gameId !== room.gameId || rollNo !== room.game.rollNo) return "stale";
  if (room.phase !== "playing") return room.phase === "paused" ? "paused" : "not-playing";
  if (rollNo >= MOST_ROLLS) return "too-many";
  if (actor && room.seats[room.game.turn]?.device !== actor.device) return "not-your-turn";
  return awaitsMarking(room) ? "unanswered" : null;
}

export function roll(context: CommandContext, command: CommandOf<"roll">, actor: Actor): Result<Outcome> {
  const { room } = context;
  const reason = obstacle(room, command, actor) ?? (room.game.dice && "stale") ?? (owesAnswer(room) && "unanswered");
  return reason ? refuse(reason) : accept(throwDice(context, false));
}

export function pick(context: CommandContext, command: CommandOf<"pick">, actor: Actor): Result<Outcome> {
  const reason = obstacle(context.room, command, actor);
  if (reason) return refuse(reason);
  const { dice } = context.room.game;
  return dice ? accept(moveBy(context, dice[command.index], false)) : refuse("nothing-to-pick");
}

export function playHeldCard(context: CommandContext, command: CommandOf<"play-card">, actor: Actor): Result<Outcome> {
  const { room, moves, random } = context;
  const { settings, game } = room;
  const reason = obstacle(room, command, actor) ?? (mayPlayCard(game, moves) ? null : "stale");
  if (reason) return refuse(reason);
  const isHeld = isParty(game) && game.cards.hands[game.turn]?.includes(command.card);
  if (!isHeld || !dealer.isLegal(settings, game, command)) return refuse("bad-card");
  return accept(outcomeOf(context, dealer.playCard(settings, game, command, random), false));
}

export function rollFor(context: CommandContext, command: CommandOf<"roll-for">): Result<Outcome> {
  const reason = obstacle(context.room, command);
  return reason ? refuse(reason) : accept(playFor(context));
}

/** Takes the next step for whoever's turn it is: a computer, or a person who is away or idle. */
export function playFor(context: CommandContext): Outcome {
  const { seats, settings, game } = context.room;
  if (!game.dice) return computerCard(context) ?? throwDice(context, true);
  if (seats[game.turn]?.level === "simple") return moveBy(context, Math.max(...game.dice), true);
  if (isParty(game)) return moveBy(context, dealer.cleverDie(settings, dealer.seenByMover(game), game.dice), true);
  const square = game.squares[game.turn] ?? null;
  return moveBy(context, game.dice[bestPick(settings.board, settings.rules, square, game.sixes, game.dice)], true);
}

/** A person who is played for keeps their cards. */
function computerCard(context: CommandContext): Outcome | undefined {
  const { room, moves, random } = context;
  const { settings, game } = room;
  const { kind, level } = room.seats[game.turn] as Seat;
  if (!isParty(game) || kind !== "computer" || !mayPlayCard(game, moves)) return undefined;
  const chosen = dealer[level === "simple" ? "simpleCard" : "cleverCard"](settings, dealer.seenByMover(game), random);
  return chosen && outcomeOf(context, dealer.playCard(settings, game, chosen, random), true);
}

function throwDice(context: CommandContext, isPlayedFor: boolean): Outcome {
  const { room, moves, now, rollDie } = context;
  const changes = beforeTeamThrows(room) ?? (room.settings.questions ? beforeThrow(context, isPlayedFor) : undefined);
  const hasTwo = changes?.twoDice ?? (room.settings.rules.pick || moves[moves.length - 1]?.card === "two");
  if (!hasTwo) return moveBy(context, rollDie(), isPlayedFor, changes);
  const dice: Dice = [rollDie(), rollDie()];
  const thrown = { ...changes, game: { ...room.game, dice } };
  if (dice[0] === dice[1]) return moveBy(context, dice[0], isPlayedFor, thrown);
  const idle = idleAfter(context, isPlayedFor);
  return { room: thrown, presence: { autoPick: isPlayedFor, idle, since: now + tumbleMs(room.settings.pace) } };
}

/** The parts of a room that a turn changes. Copying only these keeps a roll cheap. */
type Turn = Pick<Room, "game" | "seats" | "twoDice" | "quiz">;

function moveBy(context: CommandContext, die: number, isPlayedFor: boolean, thrown?: Partial<Turn>): Outcome {
  const { settings } = context.room;
  const game = thrown?.game ?? context.room.game;
  const played = isParty(game)
    ? dealer.playDie(settings, game, die, context.random)
    : play(settings.board, settings.rules, game, die);
  return outcomeOf(context, played, isPlayedFor, thrown);
}

function outcomeOf(context: CommandContext, played: Played, isPlayedFor: boolean, thrown?: Partial<Turn>): Outcome {
  const { room, moves, now, random } = context;
  const { game, move } = played;
  const presence = {
    autoPick: false,
    idle: idleAfter(context, isPlayedFor),
    departures: 0,
    since: now + duration(room.settings, move),
  };
  const seats = withJoined(context, thrown?.seats ?? room.seats, isPlayedFor);
  const turn = { game, seats, twoDice: thrown?.twoDice ?? room.twoDice, ...(thrown?.quiz && { quiz: thrown.quiz }) };
  const turnEnded = game.turn !== move.seat;

  // While no piece is on the board, nobody is furthest.
  const isTimeUp = room.lastRound && turnEnded && game.turn === room.first && game.squares.some((square) => square);
  const winner = isTimeUp ? (ranking(game, room.first, [...moves, move])[0] as number) : game.winner;
  if (winner !== null) return { room: won(turn, winner, room.settings.match > 0), move, presence };
  if (!turnEnded || !room.settings.questions) return { room: turn, move, presence };
  const dealt = seats.map((seat, index) => (index === move.seat ? withQuestion(room, seat, random) : seat));
  const nextRound = room.quiz && game.turn === room.first && { quiz: nextQuestion(room, random) };
  return { room: { ...turn, seats: dealt, twoDice: null, ...nextRound }, move, presence };
}

function won(turn: Turn, winner: number, isMatch: boolean): Partial<Room> {
  const { wins, score = 0 } = turn.seats[winner] as Seat;
  const seats = withChanged(turn.seats, winner, { wins: wins + 1, ...(isMatch && { score: score + 1 }) });
  return { ...turn, seats, twoDice: null, phase: "over", game: { ...turn.game, winner, turn: winner } };
}

/** A player has joined a game once they are here for one of its moves, or make one. */
function withJoined({ room: { game }, presence }: CommandContext, seats: Seat[], isPlayedFor: boolean): Seat[] {
  const joins = ({ absent, device = "" }: Seat, index: number): boolean =>
    absent === true && (presence.here.includes(device) || (index === game.turn && !isPlayedFor));
  return seats.some(joins)
    ? seats.map((seat, index) => (joins(seat, index) ? { ...seat, absent: undefined } : seat))
    : seats;
}

function idleAfter({ room, presence: { idle, here } }: CommandContext, isPlayedFor: boolean): readonly string[] {
  const { device = "", pupil } = room.seats[room.game.turn] as Seat;
  const others = idle.filter((each) => each !== pupil);
  return pupil && isPlayedFor && here.includes(device) ? [...others, pupil] : others;
}
