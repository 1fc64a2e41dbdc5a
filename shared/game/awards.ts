import { effectsOf, type Game, type Move } from "./game.ts";

/** One player's game, from when they took the seat. `games` are its positions once everyone had rolled. */
export interface Part {
  seat: number;
  own: readonly Move[];
  moves: readonly Move[];
  games: readonly Game[];
}

const total = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);
const most = (values: number[]): number => values.reduce((best, value) => Math.max(best, value), 0);
const count = <Item>(items: readonly Item[], isSo: (item: Item) => boolean): number => items.filter(isSo).length;

/** The length of each ladder that a piece climbed, or each snake that it slid down, whoever's move it was. */
function jumps({ seat, moves }: Part, kind: "climb" | "slide"): number[] {
  const own = moves.flatMap(effectsOf).filter((effect) => effect.kind === kind && effect.seat === seat);
  return own.map(({ from, to }) => Math.abs(to - from));
}

function furthest({ seat, own, moves }: Part): number {
  const reached = moves.flatMap(effectsOf).map((effect) => (effect.seat === seat ? effect.to : 0));
  return most([...reached, ...own.map(({ landed }) => landed ?? 0)]);
}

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

export interface Prize {
  /** It goes only to a player whom nobody beat at it, and not to anyone who scores. */
  record: boolean;
  score(part: Part): number;
}

/** The finest first. The last three are there so that even a player who never rolled has three to choose from. */
const AWARDS = {
  climb: { record: true, score: (part) => most(jumps(part, "climb")) },
  slide: { record: true, score: (part) => most(jumps(part, "slide")) },
  comeback: { record: true, score: comeback },
  sixes: { record: true, score: ({ own }) => count(own, ({ die }) => die === 6) },
  bumps: { record: true, score: ({ own }) => total(own.map(({ bumped = [] }) => bumped.length)) },
  leader: { record: true, score: ({ seat, games }) => count(games, (game) => lead(game, seat) > 0) },
  ladders: { record: false, score: (part) => jumps(part, "climb").length },
  snakes: { record: false, score: (part) => jumps(part, "slide").length },
  explorer: { record: false, score: furthest },
  dodger: { record: false, score: (part) => Number(furthest(part) > 0 && jumps(part, "slide").length === 0) },
  roller: { record: false, score: ({ own }) => own.length },
  patient: { record: false, score: longestWait },
  supporter: { record: false, score: ({ own, moves }) => moves.length - own.length },
  sport: { record: false, score: () => 1 },
} satisfies Record<string, Prize>;

/** The awards that only cards can earn, which are finer than the rest. */
export type CardAward = "banana" | "nudge" | "shield" | "cards";
export type AwardKind = keyof typeof AWARDS | CardAward;

export interface Award {
  kind: AwardKind;
  /** Squares, rolls or jumps, as the kind has it. */
  score: number;
}

/** By seat, the awards that are true of that player, the finest first. `wholes` count those who have left too. */
function earned(parts: Part[], wholes: Part[], prizes: [AwardKind, Prize][]): Award[][] {
  const table = prizes.map(([kind, prize]) => ({ kind, prize, best: most(wholes.map(prize.score)) }));
  return parts.map((part) =>
    table.flatMap(({ kind, prize, best }) => {
      const score = prize.score(part);
      return score > 0 && (!prize.record || score >= best) ? [{ kind, score }] : [];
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
  cardAwards?: Record<CardAward, Prize>,
): Award[] {
  const prizes = Object.entries({ ...cardAwards, ...AWARDS }) as [AwardKind, Prize][];
  const kinds = prizes.map(([kind]) => kind);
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
  const plainness = (awards: Award[]): number => total(awards.map(({ kind }) => kinds.indexOf(kind) ** 2));
  const ways = shareOut(earned(parts, wholes, prizes).map((awards) => awards.slice(0, parts.length)));
  return ways.sort((one, other) => plainness(one) - plainness(other))[0] ?? [];
}
