import { advance, type Square } from "../../shared/game/advance.ts";
import { type Board, lastSquare } from "../../shared/game/board.ts";
import type { Game, Move } from "../../shared/game/game.ts";
import { FACES } from "../../shared/game/random.ts";
import { TABLE_ANIMALS } from "../../shared/lesson/table-animals.ts";
import { playersAt } from "../../shared/room/room.ts";
import type { View } from "../../shared/room/view.ts";
import { phrases } from "./i18n.ts";
import { isolated, nameOf, namesOf } from "./names.ts";

const t = phrases("game");

/** A line of the log. `index` counts the game's moves from 0, and tells who held each seat then. */
export function describeMove(
  view: Pick<View, "board" | "rules" | "seats" | "formerPlayers">,
  move: Move,
  index: number,
): string {
  const players = playersAt(view, index);
  const name = nameOf(players[move.seat]);
  const picked = move.other !== undefined && move.other !== move.die;
  const sentence = whatHappened(view, move, (picked ? t.moves.picked : t.moves.rolled)(name, move.die));
  return move.bumped ? `${sentence} ${t.moves.bumped(namesOf(move.bumped.map((seat) => players[seat])))}` : sentence;
}

export function whatHappened(
  { board, rules }: Pick<View, "board" | "rules">,
  { die, from, landed, to, thirdSix }: Move,
  rolled: string,
): string {
  const last = lastSquare(board);
  if (thirdSix) return t.moves.thirdSix(rolled);
  if (to === null || landed === null) return t.moves.stillLocked(rolled, rules.start === "one-or-six");
  if (from === null) return t.moves.unlocked(rolled);
  if (to > landed) return t.moves.climbed(rolled, landed, to);
  if (to < landed) return t.moves.slid(rolled, landed, to);
  if (to === last) return t.moves.finished(rolled, last);
  if (from + die <= last) return t.moves.moved(rolled, to);
  return rules.finish === "bounce" ? t.moves.bounced(rolled, to) : t.moves.overshot(rolled, to);
}

export function describePlace(view: View, seat: number, square: Square): string {
  const name = nameOf(view.seats[seat]);
  if (square === null) return t.access.locked(name, view.rules.start === "one-or-six");
  return square === 0 ? t.access.atStart(name) : t.access.onSquare(name, square, lastSquare(view.board) - square);
}

/** The board as it lies before one player: a shield takes the snakes away. */
export function boardFor({ board, party }: View, seat: number): Board {
  return party?.shields[seat] ? { ...board, snakes: [] } : board;
}

/** What `die` would do for the player in `seat`, in a few words. */
export function describeOutcome(view: View, game: Game, seat: number, die: number): string {
  const [board, rules] = [boardFor(view, seat), view.rules];
  const from = game.squares[seat] ?? null;
  const { landed, to } = advance(board, rules, from, seat === game.turn ? game.sixes : 0, die);
  if (to === null || landed === null || (landed === from && to === from)) return t.outcomes.stay;
  if (from === null) return t.outcomes.unlock;
  if (to === lastSquare(board)) return t.outcomes.win;
  if (to === landed) return t.outcomes.square(to);
  return to > landed ? t.outcomes.ladder(landed, to) : t.outcomes.snake(landed, to);
}

export function describeAhead(view: View, game: Game, seat: number): string {
  return FACES.map((die) => t.access.withDie(die, describeOutcome(view, game, seat, die))).join(" ");
}

/** Never 0% or 100% while the game is still open. */
export function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  if (whole === 0 && chance > 0) return isolated("<1%");
  return whole === 100 && chance < 1 ? isolated(">99%") : isolated(`${whole}%`);
}

/** The name of a lesson's table, such as "Tiger table". */
export function tableName(animal: string): string {
  const index = (TABLE_ANIMALS as readonly string[]).indexOf(animal);
  return t.tables.name(t.tables.animals.split(/[,،]/)[index] ?? animal);
}
