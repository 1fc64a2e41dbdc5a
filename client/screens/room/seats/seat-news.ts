import { useEffect, useRef } from "preact/hooks";
import type { Me } from "../../../../shared/referee/presence-view.ts";
import { t } from "../../../i18n/i18n.ts";
import { showToast } from "../../../ui/toast.tsx";

/** A seat or a claim can go by someone else's tap, and the screen would otherwise change without a word. */
export function useSeatLossToast(me: Me | undefined): void {
  const before = useRef(me);
  useEffect(() => {
    const was = before.current;
    before.current = me;
    if (!was || !me || me.seats.length > 0) return;
    if (was.seats.length > 0) showToast(t.lobby.seatLost);
    else if (was.claim !== undefined && me.claim === undefined) showToast(t.together.claimRefused);
  }, [me]);
}
