import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Game } from "../../../../shared/game/game.ts";
import type { Rules } from "../../../../shared/game/rules.ts";
import type { Odds } from "../../../../shared/odds/chances.ts";
import type { View } from "../../../../shared/room/view.ts";
import { useValue } from "../../../browser/observable.ts";
import { phrases } from "../../../i18n/i18n.ts";
import { isolated } from "../../../i18n/names.ts";
import { percent } from "../../../i18n/sentences.ts";
import { showOdds } from "../../../storage/preferences.ts";
import { showToast } from "../../../ui/toast.tsx";

const t = phrases("game");

/** Answers and secret cards change the chances, so a game with either has none. */
export function hasChances({ questions, rules }: View): boolean {
  return !questions && !rules.cards;
}

/** Each seat's chance to win as far as the screen has shown the game, or null while that is switched off. */
export function useChances(view: View, game: Game): number[] | null {
  const { board, rules } = view;
  const on = useValue(showOdds) && hasChances(view);
  const [odds, setOdds] = useState<Odds | null>(null);
  useEffect(() => {
    if (!on || odds) return;
    import("../../../../shared/odds/chances.ts").then(
      ({ prepareOdds }) => setOdds(prepareOdds(board, rules)),
      () => showToast(t.reasons.offline),
    );
  }, [on]);
  // In mid-move the pieces are between positions, so only a finished move or dice on the table count.
  const position = useRef(game);
  if (game.dice || game.rollNo !== position.current.rollNo) position.current = game;
  return useMemo(() => (on && odds ? odds.winChances(position.current) : null), [on, odds, position.current]);
}

/** An estimate is marked as one. A finished game's 0 and 1 are not estimates. */
export function formatChance({ bump }: Rules, chance: number): string {
  const rounded = percent(chance);
  return bump && chance > 0 && chance < 1 && !/[<>]/.test(rounded) ? isolated(`≈${rounded}`) : rounded;
}

/** Why the chances are not simply exact, or "" if they are. */
export function oddsCaveat({ rules: { bump, pick }, timeLimit, lastRound }: View): string {
  return [bump && t.game.estimated, pick && t.game.bestPlay, (timeLimit > 0 || lastRound) && t.game.noClock]
    .filter(Boolean)
    .join(" ");
}
