import { useEffect, useState } from "preact/hooks";
import type { RoomReport } from "../../../shared/protocol/messages.ts";
import { useBackend } from "../../backend/backend.ts";

const POLL_MS = 1000;

/** The server's order changes with every roll, and a button must stay where the finger is going. */
function compareReports(one: RoomReport, other: RoomReport): number {
  const isIdle = ({ presence }: RoomReport): number => Number(!presence);
  return (
    isIdle(one) - isIdle(other) || (isIdle(one) ? other.updatedAt - one.updatedAt : one.code.localeCompare(other.code))
  );
}

/** The latest rooms, asked for again while the page is in view. Null until the first answer. */
export function useReports(limit: number): [reports: RoomReport[] | null, refresh: () => void] {
  const backend = useBackend();
  const [reports, setReports] = useState<RoomReport[] | null>(null);
  const [asked, ask] = useState({});
  useEffect(() => {
    let wanted = true;
    let timer: number | undefined;
    async function poll(): Promise<void> {
      const answer = document.hidden ? null : await backend.request("operator:rooms", { limit });
      if (!wanted) return;
      if (answer?.ok) setReports(answer.value.sort(compareReports));
      timer = window.setTimeout(poll, POLL_MS);
    }
    void poll();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [limit, asked]);
  return [reports, () => ask({})];
}
