import type { CommandOf } from "../../room/commands.ts";
import { awaySeats } from "../../room/presence.ts";
import { accept, type Result, refuse } from "../../room/result.ts";
import { freshGame, isUnderWay } from "../../room/room.ts";
import { withSeat } from "../../room/seats.ts";
import { chooseSettings } from "../../room/settings.ts";
import { freshWait, type Outcome, type Situation } from "./context.ts";

function beginning(now: number): Outcome["attendance"] {
  return { since: now, held: false, helping: false };
}

export function start({ room, now }: Situation): Result<Outcome> {
  if (room.phase !== "lobby") return refuse("game-under-way");
  if (!room.seats.some((seat) => seat.kind === "human")) return refuse("needs-a-human");
  const seats = room.seats.reduce(
    (filled, seat, index) => (seat.kind === "open" ? withSeat(filled, index, { kind: "computer" }) : filled),
    room.seats,
  );
  return accept({ room: { phase: "playing", seats }, attendance: beginning(now) });
}

export function rematch({ room, now, random }: Situation): Result<Outcome> {
  if (room.phase !== "over") return refuse("not-over");
  const game = freshGame(room, (room.first + 1) % room.seats.length, random);
  return accept({ room: { phase: "playing", ...game }, attendance: beginning(now) });
}

export function reset({ room, random }: Situation): Result<Outcome> {
  return accept({ room: { phase: "lobby", ...freshGame(room, 0, random) } });
}

export function changePhase(situation: Situation, phase: "playing" | "paused"): Result<Outcome> {
  const { room } = situation;
  if (!isUnderWay(room)) return refuse("not-playing");
  return accept(room.phase === phase ? {} : { room: { phase }, attendance: freshWait(situation) });
}

/** The wait for these players is over, so they get no countdown. */
export function goOn(situation: Situation): Result<Outcome> {
  const { room, attendance } = situation;
  if (!isUnderWay(room)) return refuse("not-playing");
  if (!attendance.held) return accept({});
  const covered = awaySeats(room, attendance).flatMap((seat) => room.seats[seat]?.device ?? []);
  return accept({ attendance: { held: false, covered, ...freshWait(situation) } });
}

export function adjust(situation: Situation, { options }: CommandOf<"adjust">): Result<Outcome> {
  const settings = chooseSettings(situation.room.settings, options);
  return settings.ok ? accept({ room: { settings: settings.value }, attendance: freshWait(situation) }) : settings;
}
