// npx tsx tests/bench/odds.ts [seeds]
import { cpus } from "node:os";
import { type Board, LARGEST_SIZE, SMALLEST_SIZE } from "../../shared/game/board.ts";
import { BOARDS } from "../../shared/game/boards.ts";
import { type Game, newGame, play } from "../../shared/game/game.ts";
import { rollDie, seededRandom } from "../../shared/game/random.ts";
import { CLASSIC_RULES, type RuleChoices, type Rules, rulesFrom } from "../../shared/game/rules.ts";
import { generateBoard, rollRange } from "../../shared/generator/generate.ts";
import { prepareOdds } from "../../shared/odds/chances.ts";
import { expectedRolls } from "../../shared/odds/length.ts";

const RUNS = 7;
const seeds = Number(process.argv[2] ?? 5);

function elapsedMs(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The best of several runs, which leaves out whatever else the machine was doing. */
function bestMs(work: (run: number) => unknown): number {
  return Math.min(...Array.from({ length: RUNS }, (_, run) => elapsedMs(() => work(run))));
}

function someGame(board: Board, rules: Rules): Game[] {
  const random = seededRandom(1);
  const games: Game[] = [];
  for (let game = newGame(rules, 4); game.winner === null && games.length < 30; ) {
    games.push(game);
    game = play(board, rules, game, rollDie(random)).game;
  }
  return games;
}

/** The same board with its jumps listed in another order, so that no remembered pick table is used. */
function unseen(board: Board, run: number): Board {
  return { ...board, snakes: [...board.snakes.slice(run), ...board.snakes.slice(0, run)] };
}

function timeOdds(board: Board, choices: RuleChoices): void {
  const rules = rulesFrom(choices);
  const prepare = bestMs((run) => prepareOdds(unseen(board, run), rules));
  const { winChances } = prepareOdds(board, rules);
  const update = Math.max(...someGame(board, rules).map((game) => bestMs(() => winChances(game))));
  console.log(`${board.name} ${JSON.stringify(choices)}: prepare ${prepare.toFixed(1)}, update ${update.toFixed(2)}`);
}

function timeGenerator(size: number): void {
  const { shortest, longest } = rollRange(size);
  const lengths = Array.from({ length: 8 }, (_, step) => Math.round(shortest * (longest / shortest) ** (step / 7)));
  const times: number[] = [];
  let miss = 0;
  for (const rolls of lengths) {
    for (let seed = 1; seed <= seeds; seed++) {
      const start = process.cpuUsage();
      const made = generateBoard({ size, rolls, seed });
      const { user, system } = process.cpuUsage(start);
      if (!made.ok) throw new Error(`${rolls} rolls on size ${size} were refused.`);
      times.push((user + system) / 1000);
      miss = Math.max(miss, Math.abs(expectedRolls(made.value, CLASSIC_RULES) / rolls - 1));
    }
  }
  times.sort((a, b) => a - b);
  const [median, slowest] = [times[times.length >> 1], times.at(-1)].map((ms) => ms?.toFixed(0));
  console.log(`size ${size}: median ${median}, slowest ${slowest}, worst miss ${(100 * miss).toFixed(1)}%`);
}

console.log(`${cpus()[0]?.model}, Node ${process.version}`);
const largest = BOARDS.filter(({ size }) => size === LARGEST_SIZE);
const cold = elapsedMs(() => prepareOdds(largest.at(-1) as Board, CLASSIC_RULES));
console.log(`The very first prepare, once: ${cold.toFixed(1)} ms`);

console.log(`\nOdds for four players: ms, best of ${RUNS}; the update is the slowest of 30 positions`);
const slow = generateBoard({ size: LARGEST_SIZE, rolls: rollRange(LARGEST_SIZE).longest, seed: 1 });
const everyExactRule: RuleChoices = { start: "six", finish: "bounce", threeSixes: true, pick: true };
for (const board of slow.ok ? [...largest, slow.value] : largest) {
  for (const choices of [{}, { threeSixes: true }, { pick: true }, everyExactRule, { bump: true }]) {
    timeOdds(board, choices);
  }
}

console.log(`\nGenerator: CPU ms, ${seeds} seeds at each of 8 lengths across the range`);
for (let size = SMALLEST_SIZE; size <= LARGEST_SIZE; size++) timeGenerator(size);
