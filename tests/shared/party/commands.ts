import { mayPlayCard } from "../../../shared/game/game.ts";
import { seenByMover, simpleCard } from "../../../shared/party/computer.ts";

/** What a mover who plays every card that they can would send next. */
export function partyCommand({ room: { settings, game, gameId }, moves }, random) {
  const play = mayPlayCard(game, moves) && simpleCard(settings, seenByMover(game), random);
  const command = play ? { type: "play-card", ...play } : game.dice ? { type: "pick", index: 0 } : { type: "roll" };
  return { ...command, gameId, rollNo: game.rollNo };
}

export const takePartyStep = (room, device: string, random) => room.must(device, partyCommand(room.saved(), random));
