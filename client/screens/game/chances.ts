import { useEffect, useMemo, useState } from "preact/hooks";
import type { Game } from "../../../shared/game/game.ts";
import type { Odds } from "../../../shared/odds/chances.ts";
import type { View } from "../../../shared/room/view.ts";
import { showOdds } from "../../device/preferences.ts";
import { useValue } from "../../observable.ts";
import { tell } from "../../ui/toast.tsx";
import { t } from "../../words/words.ts";

/** Each seat's chance to win after the last move shown, or null while that is switched off. */
export function useChances({ board, rules }: View, game: Game): number[] | null {
  const on = useValue(showOdds);
  const [odds, setOdds] = useState<Odds | null>(null);
  useEffect(() => {
    if (!on || odds) return;
    import("../../../shared/odds/chances.ts").then(
      ({ prepareOdds }) => setOdds(prepareOdds(board, rules)),
      () => tell(t.reasons.offline),
    );
  }, [on]);
  // In mid-move the pieces are between positions, so only a finished move counts.
  const position = useMemo(() => game, [game.rollNo]);
  return useMemo(() => (on && odds ? odds.winChances({ ...position, dice: null }) : null), [on, odds, position]);
}
