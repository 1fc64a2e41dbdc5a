import { championOf, isUnderWay, type Phase } from "./room.ts";

type Scored = { score?: number };

/** A room or its view. */
type Series = { phase: Phase; seats: Scored[]; formerPlayers: { player: Scored }[] } & (
  | { match: number }
  | { settings: { match: number } }
);

/** Whether a game is over and its match is not. A champion who has since left still ended it. */
export function isBetweenGames(room: Series): boolean {
  const { match } = "settings" in room ? room.settings : room;
  if (room.phase !== "over" || match === 0) return false;
  return championOf([...room.seats, ...room.formerPlayers.map(({ player }) => player)], match) === null;
}

/** Whether this is a saved game: one under way, or a match that has more to come. */
export function isUnfinished(room: Series): boolean {
  return isUnderWay(room) || isBetweenGames(room);
}

/** A match's games are `ID`, `ID~2` and so on, so that a saved copy can tell how far the match has gone without it. */
export function placeInMatch(gameId: string): { matchId: string; gameNo: number } {
  const [, matchId = "", gameNo = 1] = /^([^~.]*)(?:~(\d+))?/.exec(gameId) ?? [];
  return { matchId, gameNo: Number(gameNo) };
}

/** A loaded game's mark, from the full stop on, stays at the end. */
export function nextGameId(gameId: string): string {
  const { matchId, gameNo } = placeInMatch(gameId);
  return gameId.replace(/^[^.]*/, `${matchId}~${gameNo + 1}`);
}
