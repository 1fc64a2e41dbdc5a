import { CLASSIC_BOARD } from "../../../shared/game/boards.ts";
import { newGame, play } from "../../../shared/game/game.ts";
import { CLASSIC_RULES } from "../../../shared/game/rules.ts";

export const SEATS = [0, 1, 2, 3];
/** How the other servers are told the board: where each snake and ladder leads. */
export const JUMPS = JSON.stringify(Object.fromEntries([...CLASSIC_BOARD.snakes, ...CLASSIC_BOARD.ladders]));

const PATIENCE_MS = 30_000;
const SEATED_AT_ONCE = 25;

/**
 * Four screens in one room of a contender. The game is played here too, with the real engine, and the run
 * fails unless every screen shows every roll once, in order, with the piece on the right square.
 */
export async function openTable(contender, url: string, number: number) {
  let game = newGame(CLASSIC_RULES, SEATS.length);
  let awaited = null;
  const fail = (problem: string) => {
    throw new Error(`${contender.name}, room ${number}: ${problem}`);
  };

  const room = await contender.openRoom(url, number, (screen: number, { rollNo, die, to }) => {
    if (!awaited?.screens.delete(screen)) fail(`screen ${screen} showed a roll too many.`);
    awaited.next ??= play(CLASSIC_BOARD, CLASSIC_RULES, game, die);
    const { next, screens, done } = awaited;
    if (rollNo !== next.game.rollNo || die !== next.move.die || to !== next.move.to) {
      fail(`screen ${screen} showed ${JSON.stringify({ rollNo, die, to })} for ${JSON.stringify(next)}.`);
    }
    if (screens.size === 0) done(performance.now());
  });

  return {
    room,
    isOver: () => game.winner !== null,
    /** Resolves to the milliseconds from the roll to the last screen. */
    async roll() {
      if (game.winner !== null) game = newGame(CLASSIC_RULES, SEATS.length, (await room.rematch?.()) ?? game.winner);
      const timer = setTimeout(() => fail(`screens ${[...awaited.screens]} never showed a roll.`), PATIENCE_MS);
      const shown = new Promise<number>((done) => {
        awaited = { screens: new Set(SEATS), done };
      });
      const start = performance.now();
      room.roll(game.turn);
      const end = await shown;
      clearTimeout(timer);
      game = awaited.next.game;
      return end - start;
    },
  };
}

export async function openTables(contender, url: string, count: number) {
  const tables = [];
  while (tables.length < count) {
    const length = Math.min(SEATED_AT_ONCE, count - tables.length);
    tables.push(
      ...(await Promise.all(Array.from({ length }, (_, at) => openTable(contender, url, tables.length + at)))),
    );
  }
  return tables;
}

export const closeTables = (tables) => Promise.all(tables.map(({ room }) => room.close()));
