import type { Board } from "../../shared/game/board.ts";
import { plainText } from "../../shared/game/text.ts";
import { type Character, defaultName } from "../../shared/room/looks.ts";
import { nameKey } from "../../shared/room/names.ts";
import { t } from "./i18n.ts";

export interface Named {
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
export function bareNameOf(player: Named | undefined): string {
  if (!player) return "";
  const { name, named, character } = player;
  return named ? name : name.replace(defaultName(character), t.characters[character]);
}

/** For use in a sentence. */
export function nameOf(player: Named | undefined): string {
  return player ? isolated(bareNameOf(player)) : "";
}

/** The Referee keeps names apart in English. Here an unnamed frog beside a typed Rana becomes Rana 2 in Spanish. */
export function toldApart<Player extends Named>(player: Player, among: readonly Named[]): Player {
  if (player.named || !player.name) return player;
  const typed = among.flatMap(({ name, named }) => (named ? [nameKey(name)] : []));
  let told = player;
  for (let number = 2; typed.includes(nameKey(bareNameOf(told))); number++) {
    told = { ...player, name: `${defaultName(player.character)} ${number}` };
  }
  return told;
}

/** So few letters always fit. */
const ALWAYS_SHOWN = 2;

/** The start that a name shares with one of the others, and the rest. It is split between words where it can be. */
export function splitAtDifference(name: string, others: readonly string[]): [shared: string, own: string] {
  const letters: string[] = name.match(/\P{M}\p{M}*/gu) ?? [];
  const isShared = (count: number): boolean =>
    others.some((other) => other !== name && other.startsWith(letters.slice(0, count).join("")));
  let at = 0;
  while (at < letters.length - 1 && isShared(at + 1)) at++;
  const wordStart = letters.lastIndexOf(" ", at) + 1;
  if (at - wordStart <= ALWAYS_SHOWN) at = wordStart;
  return [letters.slice(0, at).join(""), letters.slice(at).join("")];
}

export function namesOf(players: readonly (Named | undefined)[]): string {
  return players.map(nameOf).join(t.common.comma);
}

/** A board in the library still has its name as it was typed or imported. */
export function boardName({ id, name }: Pick<Board, "id" | "name">): string {
  const builtIn = Object.entries(t.boards).find(([known]) => known === id);
  const own = plainText(name);
  return builtIn?.[1] ?? (own ? isolated(own) : t.common.ownBoard);
}
