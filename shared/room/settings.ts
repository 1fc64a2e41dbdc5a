import * as z from "zod/mini";
import { Pace } from "../game/beats.ts";
import { Board } from "../game/board.ts";
import { builtInBoard, CLASSIC_BOARD } from "../game/boards.ts";
import { boardFaults } from "../game/faults.ts";
import { CLASSIC_RULES, RuleChoices, Rules, reconciled, rulesFrom } from "../game/rules.ts";
import { plainText } from "../game/text.ts";
import { expectedRolls, MOST_EXPECTED_ROLLS } from "../odds/length.ts";
import { QuestionSource } from "../questions/sources.ts";
import { DieStyle } from "./looks.ts";
import { accept, type Result, refuse } from "./result.ts";

/** The settings that may change in mid-game. */
export const Options = z.object({
  pace: Pace,
  dieStyle: DieStyle,
  listed: z.boolean(),
  /** Roll for a player who is away. */
  autoRoll: z.boolean(),
  /** Seconds before a player who is here but idle is rolled for; 0 is never. */
  turnTimer: z.int().check(z.gte(0), z.lte(600)),
  /** Seconds of play before the last round is called; 0 is never. */
  timeLimit: z.int().check(z.gte(0), z.lte(86_400)),
  /** Whether people count their moves out, unless their seat says otherwise. */
  counting: z.boolean(),
  /** The host's device is only a display, so the first player present leads. */
  tv: z.boolean(),
});
export type Options = z.infer<typeof Options>;

/** A room keeps its own copy of board and rules, so that a saved game outlives changes to the built-in ones. */
export const Settings = z.extend(Options, {
  board: Board,
  rules: Rules,
  /** The wins that take a match; 0 is for single games. */
  match: z.int().check(z.gte(0), z.lte(9)),
  questions: z.nullable(QuestionSource),
  /** Each seat is a team in front of the host's screen. */
  teams: z.boolean(),
  /** Each answer is followed by another question, on a device that holds one seat. */
  practice: z.boolean(),
});
export type Settings = z.infer<typeof Settings>;

const BoardChoice = z.union([z.string().check(z.maxLength(40)), z.partial(Board, { name: true })]);

export const SettingChoices = z.partial(z.extend(Settings, { board: BoardChoice, rules: RuleChoices }));
export type SettingChoices = z.infer<typeof SettingChoices>;

export const DEFAULT_SETTINGS: Settings = {
  board: CLASSIC_BOARD,
  rules: CLASSIC_RULES,
  pace: "normal",
  dieStyle: "pips",
  listed: true,
  autoRoll: true,
  turnTimer: 0,
  timeLimit: 0,
  counting: false,
  tv: false,
  match: 0,
  questions: null,
  teams: false,
  practice: false,
};

/** A lesson's settings, chosen or stored, with the default that differs from a room's. */
export function forLesson<Given>(settings: Given): Given & { practice: boolean } {
  return { ...settings, practice: (settings as Partial<Settings> | undefined)?.practice ?? true };
}

/** What `choices` leaves out stays as it is in `current`. */
export function chooseSettings(current: Settings, choices: SettingChoices): Result<Settings> {
  // In the single file no wire has checked the choices, and settings that are not sound could never be loaded again.
  const checked = SettingChoices.safeParse(choices);
  if (!checked.success) return refuse("bad-request");
  const { board, rules, ...rest } = checked.data;
  const chosen = board === undefined ? accept(current.board) : chooseBoard(board);
  if (!chosen.ok) return chosen;
  const settings = {
    ...current,
    ...given(rest),
    board: chosen.value,
    rules: rules ? rulesFrom(given(rules)) : current.rules,
  };
  return accept({ ...settings, rules: reconciled(settings.rules, settings.questions !== null) });
}

function given<Choices extends object>(choices: Choices): Partial<Choices> {
  return Object.fromEntries(Object.entries(choices).filter(([, value]) => value !== undefined)) as Partial<Choices>;
}

/** The board as a room would have it, or undefined if it would be refused. */
export function playableBoard(board: Board): Board | undefined {
  const chosen = chooseBoard(board);
  return chosen.ok ? chosen.value : undefined;
}

function chooseBoard(choice: z.infer<typeof BoardChoice>): Result<Board> {
  if (typeof choice === "string") {
    const board = builtInBoard(choice);
    return board ? accept(board) : refuse("unknown-board");
  }
  const board = {
    name: plainText(choice.name ?? ""),
    size: choice.size,
    snakes: choice.snakes,
    ladders: choice.ladders,
    ...given({ world: choice.world }),
  };
  if (boardFaults(board).length > 0) return refuse("bad-board");
  return expectedRolls(board, CLASSIC_RULES) <= MOST_EXPECTED_ROLLS ? accept(board) : refuse("board-too-long");
}
