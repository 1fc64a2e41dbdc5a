import { type Jump, LARGEST_SIZE, LONGEST_BOARD_NAME, SMALLEST_SIZE } from "../../game/board.ts";
import { plainText } from "../../game/text.ts";
import { refuse } from "./problem.ts";
import { type JumpKind, respell } from "./spelling.ts";

export interface Entry {
  jump: Jump;
  /** What the writer called it. Without a word, its direction decides. */
  kind: JumpKind | undefined;
  line: number;
}

/** What a file says, before anyone asks whether it can be played. */
export interface Draft {
  name?: string;
  size?: number;
  entries: Entry[];
}

export function stateName(draft: Draft, written: string, line: number): void {
  const name = plainText(written);
  if (name.length > LONGEST_BOARD_NAME) refuse("long-name", line, name);
  if (draft.name && draft.name !== name) refuse("repeated", line, name);
  draft.name = name;
}

/** Takes 8, 8x8 and 8 by 8. */
export function stateSize(draft: Draft, written: string, line: number): void {
  const [size = 0, ...others] = respell(written)
    .split(/[x×*]|by/)
    .map(Number);
  const fits = Number.isInteger(size) && size >= SMALLEST_SIZE && size <= LARGEST_SIZE;
  if (!fits || others.length > 1 || (others[0] ?? size) !== size) refuse("bad-size", line, written);
  if (draft.size && draft.size !== size) refuse("repeated", line, written);
  draft.size = size;
}
