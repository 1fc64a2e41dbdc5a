import { type Jump, LARGEST_SIZE, LONGEST_BOARD_NAME, SMALLEST_SIZE } from "../../game/board.ts";
import { BOARDS } from "../../game/boards.ts";
import { plainText } from "../../game/text.ts";
import { type Quote, quote, refuse } from "./problem.ts";
import { type JumpKind, respell, TIMES } from "./spelling.ts";

/** `kind` is what the writer called it. Without a word, its direction decides. */
export type Entry = { jump: Jump; kind?: JumpKind | undefined; line: number };

/** What a file says, before anyone asks whether it can be played. */
export interface Draft {
  name?: string;
  size?: number;
  world?: string;
  entries: Entry[];
  /** They may put the end before the start. */
  unknownHeadings?: Quote;
  /** Keyed, so that a column is set aside once and not for every row. */
  setAside: Map<string, Quote>;
}

export function kindOf({ jump, kind }: Pick<Entry, "jump" | "kind">): JumpKind {
  return kind ?? (jump[1] < jump[0] ? "snakes" : "ladders");
}

export function setAside(draft: Draft, written: string, line: number): void {
  draft.setAside.set(`${line} ${written}`, { line, text: quote(written) });
}

export function stateName(draft: Draft, written: string, line: number): void {
  const name = plainText(written);
  if (name.length > LONGEST_BOARD_NAME) refuse("long-name", line, name);
  if (draft.name && draft.name !== name) refuse("repeated", line, name);
  draft.name = name;
}

/** Takes 8, 8x8, 8 by 8 and 64. */
export function stateSize(draft: Draft, written: string, line: number): void {
  const [first = 0, ...others] = respell(written).split(TIMES).map(Number);
  const size = first > LARGEST_SIZE && others.length === 0 ? Math.sqrt(first) : first;
  const fits = Number.isInteger(size) && size >= SMALLEST_SIZE && size <= LARGEST_SIZE;
  if (!fits || others.length > 1 || (others[0] ?? size) !== size) refuse("bad-size", line, written);
  if (draft.size && draft.size !== size) refuse("repeated", line, written);
  draft.size = size;
}

/** Takes the id or the name of a built-in board. */
export function stateWorld(draft: Draft, written: string, line: number): void {
  const world = BOARDS.find(({ id, name }) => [id, respell(name)].includes(respell(written).trim()));
  if (world && !draft.world) draft.world = world.id;
  else setAside(draft, `world: ${written}`, line);
}
