import type { Board } from "../../shared/game/board.ts";
import { type Character, defaultName } from "../../shared/room/looks.ts";
import { t } from "./i18n.ts";

interface Named {
  name: string;
  named: boolean;
  character: Character;
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A name that runs against the sentence would otherwise pull the words and numbers beside it along. */
export function isolated(text: string): string {
  return document.dir === "rtl" || RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

/** A player who typed no name is called after their character, in each device's own language. */
export function nameOf(player: Named | undefined): string {
  if (!player) return "";
  const { name, named, character } = player;
  return isolated(named ? name : name.replace(defaultName(character), t.characters[character]));
}

export function namesOf(players: readonly (Named | undefined)[]): string {
  return players.map(nameOf).join(t.common.comma);
}

export function boardName({ id, name }: Pick<Board, "id" | "name">): string {
  const builtIn = Object.entries(t.boards).find(([known]) => known === id);
  return builtIn?.[1] ?? (isolated(name) || t.common.ownBoard);
}
