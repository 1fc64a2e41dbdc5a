import { type Board, lastSquare, SMALLEST_SIZE } from "../game/board.ts";
import { boardFaults } from "../game/faults.ts";
import { type Random, seededRandom } from "../game/random.ts";
import { CLASSIC_RULES } from "../game/rules.ts";
import { expectedRolls } from "../odds/length.ts";
import { crossings, fits, type Stroke, strokeOf, untidiness } from "./composition.ts";

interface RollRange {
  shortest: number;
  longest: number;
}

export interface Wish {
  /** From SMALLEST_SIZE to LARGEST_SIZE. */
  size: number;
  /** For one piece under Classic rules. */
  rolls: number;
  /** A whole number; only its low 32 bits count. */
  seed: number;
}

type Generated = { ok: true; value: Board } | ({ ok: false } & RollRange);

// biome-ignore format: one pair for each size
const RANGES: readonly [number, number][] = [[8, 25], [8, 40], [10, 80], [11, 110], [12, 160], [12, 250], [14, 300], [15, 400]];

/** As a share of the wanted rolls. */
const MOST_MISS = 0.049;
const CLOSE_ENOUGH = 0.02;
const FEWEST_CHANGES = 400;
const MOST_CHANGES = 700;

/** The lengths that can be asked for: those that an attempt meets often enough to be quick. */
export function rollRange(size: number): RollRange {
  const range = RANGES[size - SMALLEST_SIZE];
  if (!range) throw new RangeError(`There is no board of size ${size}.`);
  return { shortest: range[0], longest: range[1] };
}

/** Uses only arithmetic that IEEE 754 fixes, so a seed gives the same board on every device. */
export function generateBoard({ size, rolls, seed }: Wish): Generated {
  const range = rollRange(size);
  if (!(rolls >= range.shortest && rolls <= range.longest)) return { ok: false, ...range };
  const random = seededRandom(seed);
  for (;;) {
    const board = attempt(size, rolls, random);
    if (board && boardFaults(board).length === 0) return { ok: true, value: board };
  }
}

interface Draft {
  strokes: Stroke[];
  /** Lower is better. */
  looks: number;
  rolls: number;
}

/** Changes one jump at a time and keeps what is better. Length counts for more, against looks, as it goes on. */
function attempt(size: number, rolls: number, random: Random): Board | undefined {
  const miss = (draft: Draft): number => Math.abs(draft.rolls - rolls) / Math.min(draft.rolls, rolls);
  // The shortest games need fewer jumps, and a long ladder drawn while there is still room for one.
  const isSprint = rolls < 1.7 * size;
  const jumps = isSprint ? size : Math.round((size * (size + 5)) / 10);
  let best: Draft = { strokes: [], looks: Infinity, rolls };
  for (let change = 1; change <= MOST_CHANGES; change++) {
    if (change > FEWEST_CHANGES / 4 && best.strokes.length < jumps) break;
    if (change > FEWEST_CHANGES && miss(best) <= MOST_MISS) return boardOf(size, best.strokes);

    const needsShortCut = isSprint && best.rolls > 1.3 * rolls && random(4) > 0;
    const strokes = changed({ size, jumps, needsShortCut }, best.strokes, random);
    if (!strokes) continue;
    const weight = 20 + (change * change) / 200;
    const cost = (draft: Draft): number => draft.looks + weight * Math.max(miss(draft), CLOSE_ENOUGH);
    // One more jump outweighs everything else.
    const draft = { strokes, looks: untidiness(size, strokes) - 1000 * strokes.length, rolls };
    // Solving is the slow part, so it is skipped when not even a perfect length would do.
    if (cost(draft) >= cost(best)) continue;
    draft.rolls = expectedRolls(boardOf(size, strokes), CLASSIC_RULES);
    if (cost(draft) < cost(best)) best = draft;
  }
  return undefined;
}

interface Plan {
  size: number;
  jumps: number;
  needsShortCut: boolean;
}

/** Adds a jump while there are too few; after that, moves one end of a jump or draws one afresh. */
function changed({ size, jumps, needsShortCut }: Plan, strokes: Stroke[], random: Random): Stroke[] | undefined {
  const last = lastSquare({ size });
  const old = strokes.length < jumps ? undefined : strokes[random(strokes.length)];
  const others = strokes.filter((stroke) => stroke !== old);
  const keptEnd = old && random(3);
  const isShortCut = needsShortCut && !old;
  const reach = isShortCut ? Math.round(1.5 * size) : last - 1;
  for (let tries = 0; tries < 60; tries++) {
    const from = old && keptEnd === 0 ? old.jump[0] : 1 + random(reach);
    const drawn = isShortCut || tries % 2 ? last - random(reach) : from + random(6 * size) - 3 * size;
    const to = old && keptEnd === 1 ? old.jump[1] : drawn;
    if (to < 1 || to > last) continue;
    const stroke = strokeOf(size, [from, to]);
    if (!fits(stroke, others)) continue;
    const all = [...others, stroke];
    const ofItsKind = all.filter(({ up }) => up * stroke.up > 0).length;
    if (ofItsKind <= (2 * jumps) / 3 && crossings(all) <= (old ? size / 3 : 1)) return all;
  }
  return undefined;
}

function boardOf(size: number, strokes: readonly Stroke[]): Board {
  const jumps = strokes.map(({ jump }) => jump).sort(([one], [other]) => one - other);
  const snakes = jumps.filter(([from, to]) => to < from);
  return { name: "Surprise", size, snakes, ladders: jumps.filter(([from, to]) => to > from) };
}
