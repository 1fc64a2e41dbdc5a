import { useEffect, useState } from "preact/hooks";
import type { RoomSummary } from "../../../shared/protocol/messages.ts";
import { useAnswer, useBackend } from "../../backend/backend.ts";

/** The rooms that anyone may enter, kept up to date. Without a network there are none. */
export function useListedRooms(): RoomSummary[] {
  const backend = useBackend();
  const first = useAnswer("rooms:watch", {});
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
