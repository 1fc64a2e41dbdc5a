import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { RoomSummary } from "../../../shared/protocol/messages.ts";
import { useBackend } from "../../backend/backend.ts";
import { go } from "../../browser/navigation.ts";
import { t } from "../../i18n/i18n.ts";
import { myself } from "../../storage/preferences.ts";
import { LongList } from "../../ui/long-list.tsx";
import { valueOrToast } from "../../ui/toast.tsx";
import { GameCard } from "./game-card.tsx";

/** Rooms that anyone may enter. */
export function OpenRooms({ rooms }: { rooms: RoomSummary[] }): JSX.Element {
  const backend = useBackend();
  const [joining, setJoining] = useState(false);

  async function enter(code: string): Promise<void> {
    if (joining) return;
    setJoining(true);
    const room = await valueOrToast(backend.request("room:watch", { code }));
    if (room?.view.phase === "lobby" && room.me.seats.length === 0 && !room.me.isHost && !room.me.removed) {
      await valueOrToast(backend.request("room:command", { code, command: { type: "sit", ...myself.get() } }));
    }
    setJoining(false);
    if (room) go({ screen: "room", code });
  }

  const onlyOne = rooms.filter(({ view }) => view.phase === "lobby").length === 1;
  return (
    <section class="stack">
      <h2>{t.home.openRooms}</h2>
      <LongList class="game-cards" items={rooms} keyOf={({ code }) => code} step={4}>
        {({ code, view }) => {
          const free = view.seats.filter(({ kind }) => kind === "open").length;
          return (
            <GameCard
              view={view}
              detail={free ? `${t.common.room(code)} · ${t.home.freeSeats(free)}` : t.common.room(code)}
              action={!free ? t.home.watch : onlyOne ? t.lobby.join : t.lobby.takeSeat}
              icon={free ? "forward" : "eye"}
              onClick={() => enter(code)}
            />
          );
        }}
      </LongList>
    </section>
  );
}
