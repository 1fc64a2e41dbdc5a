import { duration, tumbleMs } from "../../game/beats.ts";
import { type Dice, play } from "../../game/game.ts";
import { bestPick } from "../../odds/pick.ts";
import type { CommandOf } from "../../room/commands.ts";
import type { Actor } from "../../room/permissions.ts";
import { accept, type Reason, type Result, refuse } from "../../room/result.ts";
import { MOST_ROLLS, type Room } from "../../room/room.ts";
import type { CommandContext, Outcome } from "./context.ts";

/** Staleness comes first, so that a repeat is `stale` whatever the first try went on to change. */
function obstacle(room: Room, { gameId, rollNo }: { gameId: string; rollNo: number }, actor?: Actor): Reason | null {
  if (gameId !== room.gameId || rollNo !== room.game.rollNo) return "stale";
  if (room.phase !== "playing") return room.phase === "paused" ? "paused" : "not-playing";
  if (rollNo >= MOST_ROLLS) return "too-many";
  return actor && room.seats[room.game.turn]?.device !== actor.device ? "not-your-turn" : null;
}

export function roll(context: CommandContext, actor: Actor, command: CommandOf<"roll">): Result<Outcome> {
  const reason = obstacle(context.room, command, actor) ?? (context.room.game.dice && "stale");
  return reason ? refuse(reason) : accept(throwDice(context, false));
}

export function pick(context: CommandContext, actor: Actor, command: CommandOf<"pick">): Result<Outcome> {
  const reason = obstacle(context.room, command, actor);
  if (reason) return refuse(reason);
  const { dice } = context.room.game;
  return dice ? accept(moveBy(context, dice[command.index])) : refuse("nothing-to-pick");
}

export function rollFor(context: CommandContext, command: CommandOf<"roll-for">): Result<Outcome> {
  const reason = obstacle(context.room, command);
  return reason ? refuse(reason) : accept(playFor(context));
}

/** Takes the next step for whoever's turn it is: a computer, or a person who is away or idle. */
export function playFor(context: CommandContext): Outcome {
  const { seats, settings, game } = context.room;
  if (!game.dice) return throwDice(context, true);
  if (seats[game.turn]?.level === "simple") return moveBy(context, Math.max(...game.dice));
  const square = game.squares[game.turn] ?? null;
  return moveBy(context, game.dice[bestPick(settings.board, settings.rules, square, game.sixes, game.dice)]);
}

function throwDice(context: CommandContext, helping: boolean): Outcome {
  const { room, now, rollDie } = context;
  if (!room.settings.rules.pick) return moveBy(context, rollDie());
  const dice: Dice = [rollDie(), rollDie()];
  const game = { ...room.game, dice };
  if (dice[0] === dice[1]) return moveBy({ ...context, room: { ...room, game } }, dice[0]);
  return { room: { game }, presence: { helping, since: now + tumbleMs(room.settings.pace) } };
}

function moveBy({ room, now }: CommandContext, die: number): Outcome {
  const { game, move } = play(room.settings.board, room.settings.rules, room.game, die);
  const presence = { helping: false, since: now + duration(room.settings, move) };
  if (game.winner === null) return { room: { game }, move, presence };
  const seats = room.seats.map((seat, index) => (index === game.winner ? { ...seat, wins: seat.wins + 1 } : seat));
  return { room: { game, seats, phase: "over" }, move, presence };
}
