import { duration, tumbleMs } from "../../game/beats.ts";
import { type Dice, play } from "../../game/game.ts";
import { bestPick } from "../../odds/pick.ts";
import type { CommandOf } from "../../room/commands.ts";
import type { Actor } from "../../room/permissions.ts";
import { accept, type Reason, type Result, refuse } from "../../room/result.ts";
import { MOST_ROLLS, type Room } from "../../room/room.ts";
import type { Outcome, Situation } from "./context.ts";

/** Staleness comes first, so that a repeat is `stale` whatever the first try went on to change. */
function obstacle(room: Room, { gameId, rollNo }: { gameId: string; rollNo: number }, actor?: Actor): Reason | null {
  if (gameId !== room.gameId || rollNo !== room.game.rollNo) return "stale";
  if (room.phase !== "playing") return room.phase === "paused" ? "paused" : "not-playing";
  if (rollNo >= MOST_ROLLS) return "too-many";
  return actor && room.seats[room.game.turn]?.device !== actor.device ? "not-your-turn" : null;
}

export function roll(situation: Situation, actor: Actor, command: CommandOf<"roll">): Result<Outcome> {
  const reason = obstacle(situation.room, command, actor) ?? (situation.room.game.dice && "stale");
  return reason ? refuse(reason) : accept(throwDice(situation, false));
}

export function pick(situation: Situation, actor: Actor, command: CommandOf<"pick">): Result<Outcome> {
  const reason = obstacle(situation.room, command, actor);
  if (reason) return refuse(reason);
  const { dice } = situation.room.game;
  return dice ? accept(moveBy(situation, dice[command.index])) : refuse("nothing-to-pick");
}

export function rollFor(situation: Situation, command: CommandOf<"roll-for">): Result<Outcome> {
  const reason = obstacle(situation.room, command);
  return reason ? refuse(reason) : accept(playFor(situation));
}

/** Takes the next step for whoever's turn it is: a computer, or a person who is away or idle. */
export function playFor(situation: Situation): Outcome {
  const { seats, settings, game } = situation.room;
  if (!game.dice) return throwDice(situation, true);
  if (seats[game.turn]?.level === "simple") return moveBy(situation, Math.max(...game.dice));
  const square = game.squares[game.turn] ?? null;
  return moveBy(situation, game.dice[bestPick(settings.board, settings.rules, square, game.sixes, game.dice)]);
}

function throwDice(situation: Situation, helping: boolean): Outcome {
  const { room, now, rollDie } = situation;
  if (!room.settings.rules.pick) return moveBy(situation, rollDie());
  const dice: Dice = [rollDie(), rollDie()];
  const game = { ...room.game, dice };
  if (dice[0] === dice[1]) return moveBy({ ...situation, room: { ...room, game } }, dice[0]);
  return { room: { game }, attendance: { helping, since: now + tumbleMs(room.settings.pace) } };
}

function moveBy({ room, now }: Situation, die: number): Outcome {
  const { game, move } = play(room.settings.board, room.settings.rules, room.game, die);
  const attendance = { helping: false, since: now + duration(room.settings, move) };
  if (game.winner === null) return { room: { game }, move, attendance };
  const seats = room.seats.map((seat, index) => (index === game.winner ? { ...seat, wins: seat.wins + 1 } : seat));
  return { room: { game, seats, phase: "over" }, move, attendance };
}
