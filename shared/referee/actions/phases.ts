import type { CommandOf } from "../../room/commands.ts";
import { awaySeats } from "../../room/presence.ts";
import { accept, type Result, refuse } from "../../room/result.ts";
import { freshGame, isUnderWay } from "../../room/room.ts";
import { withSeat } from "../../room/seats.ts";
import { chooseSettings } from "../../room/settings.ts";
import { type CommandContext, freshWait, type Outcome } from "./context.ts";

function beginning(now: number): Outcome["presence"] {
  return { since: now, held: false, helping: false };
}

export function start({ room, now }: CommandContext): Result<Outcome> {
  if (room.phase !== "lobby") return refuse("game-under-way");
  if (!room.seats.some((seat) => seat.kind === "human")) return refuse("needs-a-human");
  const seats = room.seats.reduce(
    (filled, seat, index) => (seat.kind === "open" ? withSeat(filled, index, { kind: "computer" }) : filled),
    room.seats,
  );
  return accept({ room: { phase: "playing", seats }, presence: beginning(now) });
}

export function rematch({ room, now, random }: CommandContext): Result<Outcome> {
  if (room.phase !== "over") return refuse("not-over");
  const game = freshGame(room, (room.first + 1) % room.seats.length, random);
  return accept({ room: { phase: "playing", ...game }, presence: beginning(now) });
}

export function reset({ room, random }: CommandContext): Result<Outcome> {
  return accept({ room: { phase: "lobby", ...freshGame(room, 0, random) } });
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
  if (!presence.held) return accept({});
  const covered = awaySeats(room, presence).flatMap((seat) => room.seats[seat]?.device ?? []);
  return accept({ presence: { held: false, covered, ...freshWait(context) } });
}

export function adjust(context: CommandContext, { options }: CommandOf<"adjust">): Result<Outcome> {
  const settings = chooseSettings(context.room.settings, options);
  return settings.ok ? accept({ room: { settings: settings.value }, presence: freshWait(context) }) : settings;
}
