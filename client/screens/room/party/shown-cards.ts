import { useMemo, useRef } from "preact/hooks";
import type { Dealt } from "../../../../shared/game/game.ts";
import { publicCards } from "../../../../shared/party/record.ts";
import type { Snapshot } from "../../../../shared/room/view.ts";
import type { Frame } from "../playback/playback.ts";

export interface ShownCards extends Dealt {
  held: number[];
}

/** What this device knows of the cards, held back to where the screen is, so that a new card gives no snake away. */
export function useShownCards({ view, me, moves }: Snapshot, { beat, moves: shown }: Frame): ShownCards {
  const sprungAt = useRef(-1);
  if (beat?.kind === "slip" || beat?.kind === "block") sprungAt.current = shown.length;
  const hasSprung = sprungAt.current === shown.length;

  return useMemo(() => {
    const next = moves[shown.length];
    const { held, shields } = publicCards(view.seats.length, shown);
    if (next?.card) (held[next.seat] as number)--;
    for (const { kind, seat } of (hasSprung && next?.effects) || []) if (kind === "block") shields[seat] = false;

    const lying = (me.bananas ?? []).map((square, index) => ({
      square,
      seat: me.bananaSeats?.[index] ?? me.seats[0] ?? 0,
    }));
    const awaited = moves
      .slice(shown.length + Number(hasSprung))
      .flatMap(({ effects = [] }) =>
        effects.flatMap(({ by = [], from }) => by.map((seat) => ({ seat, square: from }))),
      );
    const hands = held.map((count, seat) => me.cards?.find((hand) => hand.seat === seat)?.cards.slice(0, count) ?? []);
    return { held, shields, hands, bananas: [...lying, ...awaited] };
  }, [me, moves, shown, hasSprung]);
}
