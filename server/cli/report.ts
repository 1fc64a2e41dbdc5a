import { startSquare } from "../../shared/game/advance.ts";
import type { Board } from "../../shared/game/board.ts";
import type { Game } from "../../shared/game/game.ts";
import { CLASSIC_RULES, type Rules } from "../../shared/game/rules.ts";
import { gameLength } from "../../shared/odds/game-length.ts";

const MOST_BARS = 20;
const LONGEST_BAR = 40;
/** The bars stop once only this share of games is still going. */
const TAIL = 0.005;

interface Figures {
  expectedRolls: number;
  fewestRolls: number;
  expectedTurns: number;
  winChances: number[];
}

/** What the figures rest on, where they are not simply exact. */
export function caveats({ size }: Board, rules: Rules, sizeAssumed: boolean): string[] {
  const notes: string[] = [];
  if (sizeAssumed) notes.push(`The file gives no size, so ${size}x${size} was assumed.`);
  if (rules.bump) notes.push("With bump the pieces meet, so the chances and the game's length are seeded estimates.");
  if (rules.pick) notes.push("With pick the figures assume that everyone plays for the fewest turns.");
  return notes;
}

export function report(board: Board, rules: Rules, game: Game, figures: Figures, notes: string[]): string {
  const { name, size, snakes, ladders } = board;
  const underWay = game.squares.some((square) => square !== startSquare(rules));
  const chances = figures.winChances.map((chance, seat) => {
    const square = game.squares[seat];
    const place = !underWay ? "" : square === null ? ", locked" : `, on ${square}`;
    return row(`Player ${seat + 1}${place}`, percent(chance));
  });
  const sections = [
    [
      `${name || "Untitled"}, ${size}x${size}, ${counted(snakes.length, "snake")} and ${counted(ladders.length, "ladder")}`,
      `Rules: ${rulesInForce(rules)}`,
      ...notes,
    ],
    [
      "One piece alone, from the start",
      row("Expected rolls", figures.expectedRolls.toFixed(1)),
      row("Fewest rolls", `${figures.fewestRolls}`),
      row("Expected turns", figures.expectedTurns.toFixed(1)),
    ],
    ["Chance to win, with player 1 to roll", ...chances],
  ];
  if (game.winner === null) {
    const { mean, endsInRound } = gameLength(board, rules, game);
    sections.push([
      `${underWay ? "The rest of the" : "A whole"} game averages ${mean.toFixed(1)} rolls in all`,
      "Its length in rounds, of one turn each:",
      ...histogram(endsInRound),
    ]);
  }
  return sections.map((lines) => lines.join("\n")).join("\n\n");
}

function rulesInForce(rules: Rules): string {
  const changes = Object.entries(rules).filter(([rule, value]) => CLASSIC_RULES[rule as keyof Rules] !== value);
  return changes.length ? `Classic, but ${changes.map((change) => change.join(": ")).join(", ")}` : "Classic";
}

function row(label: string, figure: string): string {
  return `  ${label.padEnd(18)}${figure.padStart(7)}`;
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

function percent(chance: number): string {
  return `${(100 * chance).toFixed(1)}%`;
}

/** One line for each span of rounds, from the chance that a game ends in each. */
function histogram(endsInRound: number[]): string[] {
  let rounds = 0;
  for (let going = 1; going > TAIL && rounds < endsInRound.length; rounds++) going -= endsInRound[rounds] as number;
  const span = Math.ceil(rounds / MOST_BARS);

  const bars: [label: string, share: number][] = [];
  let shown = 0;
  let rest = 1;
  for (; shown < rounds; shown += span) {
    const share = endsInRound.slice(shown, shown + span).reduce((sum, chance) => sum + chance);
    bars.push([span === 1 ? `${shown + 1}` : `${shown + 1}-${shown + span}`, share]);
    rest -= share;
  }
  bars.push([`over ${shown}`, Math.max(0, rest)]);

  const width = Math.max(...bars.map(([label]) => label.length));
  const most = Math.max(...bars.map(([, share]) => share));
  return bars.map(([label, share]) => {
    const bar = "█".repeat(Math.round((LONGEST_BAR * share) / most));
    return `  ${label.padStart(width)}  ${percent(share).padStart(6)}  ${bar}`.trimEnd();
  });
}
