import type { Game, Move } from "./game.ts";

/** One player's game, from when they took the seat. `games` are its positions once everyone had rolled. */
interface Part {
  seat: number;
  own: readonly Move[];
  moves: readonly Move[];
  games: readonly Game[];
}

const total = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);
const most = (values: number[]): number => values.reduce((best, value) => Math.max(best, value), 0);
const count = <Item>(items: readonly Item[], isSo: (item: Item) => boolean): number => items.filter(isSo).length;
/** Squares gained on a ladder, or lost on a snake if negative. */
const jump = ({ landed, to }: Move): number => (to ?? 0) - (landed ?? 0);

/** How far ahead of the best of the others a piece is. */
function lead({ squares }: Game, seat: number): number {
  return (squares[seat] ?? 0) - most(squares.map((square, other) => (other === seat ? 0 : (square ?? 0))));
}

/** The furthest that a piece was behind before it next led. */
function comeback({ seat, games }: Part): number {
  let behind = 0;
  let best = 0;
  for (const game of games) {
    behind = Math.max(behind, -lead(game, seat));
    if (lead(game, seat) > 0) best = behind;
  }
  return best;
}

function longestWait({ seat, moves }: Part): number {
  let waited = 0;
  let longest = 0;
  for (const move of moves) {
    waited = move.seat === seat ? 0 : waited + 1;
    longest = Math.max(longest, waited);
  }
  return longest;
}

/**
 * The finest first. A `record` goes only to a player whom nobody beat at it, and the others to anyone who scores.
 * The last three are there so that even a player who never rolled has three to choose from.
 */
const AWARDS = {
  climb: { record: true, score: ({ own }) => most(own.map(jump)) },
  slide: { record: true, score: ({ own }) => most(own.map((move) => -jump(move))) },
  comeback: { record: true, score: comeback },
  sixes: { record: true, score: ({ own }) => count(own, ({ die }) => die === 6) },
  bumps: { record: true, score: ({ own }) => total(own.map(({ bumped = [] }) => bumped.length)) },
  leader: { record: true, score: ({ seat, games }) => count(games, (game) => lead(game, seat) > 0) },
  ladders: { record: false, score: ({ own }) => count(own, (move) => jump(move) > 0) },
  snakes: { record: false, score: ({ own }) => count(own, (move) => jump(move) < 0) },
  explorer: { record: false, score: ({ own }) => most(own.map(({ landed, to }) => Math.max(landed ?? 0, to ?? 0))) },
  dodger: {
    record: false,
    score: ({ own }) => Number(own.some(({ to }) => to) && own.every((move) => jump(move) >= 0)),
  },
  roller: { record: false, score: ({ own }) => own.length },
  patient: { record: false, score: longestWait },
  supporter: { record: false, score: ({ own, moves }) => moves.length - own.length },
  sport: { record: false, score: () => 1 },
} satisfies Record<string, { record: boolean; score(part: Part): number }>;

export type AwardKind = keyof typeof AWARDS;
const KINDS = Object.keys(AWARDS) as AwardKind[];

export interface Award {
  kind: AwardKind;
  /** Squares, rolls or jumps, as the kind has it. */
  score: number;
}

/** By seat, the awards that are true of that player, the finest first. `wholes` count those who have left too. */
function earned(parts: Part[], wholes: Part[]): Award[][] {
  const table = KINDS.map((kind) => ({ kind, best: most(wholes.map(AWARDS[kind].score)) }));
  return parts.map((part) =>
    table.flatMap(({ kind, best }) => {
      const score = AWARDS[kind].score(part);
      return score > 0 && (!AWARDS[kind].record || score >= best) ? [{ kind, score }] : [];
    }),
  );
}

/** Every way to give each player one of their choices, with no kind given twice. */
function shareOut([choices, ...others]: Award[][]): Award[][] {
  if (!choices) return [[]];
  return shareOut(others).flatMap((rest) =>
    choices.filter(({ kind }) => rest.every((other) => other.kind !== kind)).map((award) => [award, ...rest]),
  );
}

/**
 * By seat, a true award for each player of a finished game, no two alike. `games` is the game's `history`, and
 * `handovers` say how many of its moves were made before a seat changed hands.
 */
export function awardsOf(
  games: readonly Game[],
  moves: readonly Move[],
  handovers: readonly { seat: number; until: number }[] = [],
): Award[] {
  const seats = [...(games[0]?.squares ?? []).keys()];
  // Nobody is ahead of, or behind, a player who has yet to roll.
  const raceBegins = most(seats.map((seat) => moves.findIndex((move) => move.seat === seat) + 1 || games.length));
  const partOf = (seat: number, since: number): Part => ({
    seat,
    own: moves.slice(since).filter((move) => move.seat === seat),
    moves: moves.slice(since),
    games: games.slice(Math.max(since, raceBegins)),
  });
  const tookSeatAt = (seat: number): number =>
    most(handovers.map((each) => (each.seat === seat && each.until < moves.length ? each.until : 0)));
  const parts = seats.map((seat) => partOf(seat, tookSeatAt(seat)));
  const wholes = seats.map((seat) => partOf(seat, 0));
  // Squared, so that two good awards beat a fine one and a poor one.
  const plainness = (awards: Award[]): number => total(awards.map(({ kind }) => KINDS.indexOf(kind) ** 2));
  const ways = shareOut(earned(parts, wholes).map((awards) => awards.slice(0, parts.length)));
  return ways.sort((one, other) => plainness(one) - plainness(other))[0] ?? [];
}
