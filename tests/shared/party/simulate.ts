import { mayPlayCard, newGame, type Played, play } from "../../../shared/game/game.ts";
import { rollDie, seededRandom } from "../../../shared/game/random.ts";
import { cleverCard, cleverDie, seenByMover, simpleCard } from "../../../shared/party/computer.ts";
import { deal, playCard, playDie } from "../../../shared/party/play.ts";
import { MOST_ROLLS } from "../../../shared/room/room.ts";

export const PLAYERS = {
  clever: { card: cleverCard, die: cleverDie },
  simple: { card: simpleCard, die: (_course, _game, dice) => Math.max(...dice) },
  "only rolls": { card: () => undefined, die: (_course, _game, dice) => dice[0] },
};

/** A whole game, or as much as the Referee would allow. `games` are its positions, and `plays` each move's card play. */
export function playOut(course, players: string[], random) {
  const start = newGame(course.rules, players.length);
  let game = course.rules.cards ? deal(start, random) : start;
  const [games, moves, plays] = [[game], [], []];
  while (game.winner === null && game.rollNo < MOST_ROLLS) {
    const player = PLAYERS[players[game.turn]];
    const chosen = game.cards && mayPlayCard(game, moves) ? player.card(course, seenByMover(game), random) : undefined;
    let played: Played;
    if (chosen) played = playCard(course, game, chosen, random);
    else if (!game.cards) played = play(course.board, course.rules, game, rollDie(random));
    else {
      const dice = moves.at(-1)?.card === "two" ? [rollDie(random), rollDie(random)] : null;
      const die = dice ? player.die(course, seenByMover(game), dice) : rollDie(random);
      played = playDie(course, { ...game, dice }, die, random);
    }
    game = played.game;
    games.push(game);
    moves.push(played.move);
    plays.push(chosen);
  }
  return { games, moves, plays, winner: game.winner };
}

/** Means over `count` games, by seat. Seat 0 always goes first. */
export function simulate(course, players: string[], count: number, seed = 1) {
  const random = seededRandom(seed);
  const seats = players.map(() => ({ turns: 0, withCard: 0, cards: 0, wins: 0 }));
  for (let played = 0; played < count; played++) {
    const { games, moves, winner } = playOut(course, players, random);
    seats[winner].wins += 1 / count;
    moves.forEach(({ seat, card }, index) => {
      if (card) seats[seat].cards += 1 / count;
      if (moves[index - 1]?.seat === seat) return;
      seats[seat].turns += 1 / count;
      if (games[index].cards?.hands[seat].length) seats[seat].withCard += 1 / count;
    });
  }
  return seats;
}
