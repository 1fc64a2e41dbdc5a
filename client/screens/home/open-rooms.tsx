import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { RoomSummary } from "../../../shared/protocol/messages.ts";
import { useAnswer, useBackend } from "../../backend/backend.ts";
import { go } from "../../browser/navigation.ts";
import { t } from "../../i18n/i18n.ts";
import { myself } from "../../storage/preferences.ts";
import { LongList } from "../../ui/long-list.tsx";
import { valueOrToast } from "../../ui/toast.tsx";
import { GameCard } from "./game-card.tsx";

function useListedRooms(): RoomSummary[] {
  const backend = useBackend();
  const first = useAnswer("rooms:watch", { occupied: true });
  const [rooms, setRooms] = useState<RoomSummary[]>([]);
  useEffect(() => setRooms(first?.ok ? first.value : []), [first]);
  useEffect(() => {
    const stop = backend.on("rooms:list", setRooms);
    return () => {
      stop();
      void backend.request("rooms:unwatch", {});
    };
  }, []);
  return rooms;
}

/** Rooms that anyone may enter. This device's own games are in its saved list instead. */
export function OpenRooms({ except }: { except: readonly RoomSummary[] }): JSX.Element | null {
  const backend = useBackend();
  const rooms = useListedRooms().filter(({ code }) => !except.some((game) => game.code === code));
  const [joining, setJoining] = useState(false);
  if (rooms.length === 0) return null;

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
