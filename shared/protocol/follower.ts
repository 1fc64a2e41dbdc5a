import type { Clock } from "../referee/clock.ts";

import { normalCode } from "../room/codes.ts";
import { accept, type Reason, type Result, refuse, TEMPORARY } from "../room/result.ts";
import { type Diff, type Snapshot, View } from "../room/view.ts";
import type { Link } from "./link.ts";

const RETRY_MS = 1000;

/** The snapshot after `diff`, or null if that does not follow from it. */
function merge(current: Snapshot, { from, to, changed, move }: Diff): Snapshot | null {
  if (from !== current.version) return null;
  const view = { ...current.view, ...changed };
  const earlier = view.gameId === current.view.gameId ? current.moves : [];
  const moves = move ? [...earlier, move] : earlier;
  const sound =
    View.safeParse(view).success && view.squares.length === view.seats.length && moves.length === view.rollNo;
  return sound ? { ...current, version: to, view, moves } : null;
}

export interface Follower {
  /** Starts again from a snapshot. */
  resync(): void;
  stop(): void;
}

/** Keeps a copy of one room. Messages arrive at most once, so every connect and every gap brings a new snapshot. */
export function followRoom(
  link: Link,
  clock: Clock,
  typedCode: string,
  onChange: (room: Result<Snapshot>) => void,
): Follower {
  type Update = (current: Snapshot) => Snapshot | null;
  const code = normalCode(typedCode);
  let current: Snapshot | null = null;
  /** While a snapshot is on its way: the updates that overtook it. */
  let early: Update[] | null = null;
  let cancelRetry = (): void => {};

  function resync(): void {
    cancelRetry();
    const mine: Update[] = [];
    early = mine;
    void link.request("room:watch", { code }).then((answer) => {
      if (early !== mine) return;
      early = null;
      if (answer.ok) {
        current = answer.value;
        onChange(answer);
        mine.forEach(update);
      } else if (TEMPORARY.includes(answer.reason)) cancelRetry = clock.after(RETRY_MS, resync);
      else lose(answer.reason);
    });
  }

  function update(change: Update): void {
    if (early) early.push(change);
    else if (current) {
      const next = change(current);
      if (!next) resync();
      else if (next !== current) {
        current = next;
        onChange(accept(next));
      }
    }
  }

  function drop(): void {
    current = null;
    early = null;
    cancelRetry();
  }

  function lose(reason: Reason): void {
    drop();
    onChange(refuse(reason));
  }

  const listening = [
    link.on("connection", (state) => state === "online" && resync()),
    link.on("stale", resync),
    link.on("room:gone", (gone) => gone.code === code && lose(gone.reason === "no-such-room" ? "closed" : gone.reason)),
    link.on(
      "room:diff",
      (diff) => diff.code === code && update((old) => (diff.to <= old.version ? old : merge(old, diff))),
    ),
    link.on("room:me", ({ code: about, ...me }) => about === code && update((old) => ({ ...old, me }))),
    link.on(
      "room:presence",
      ({ code: about, ...presence }) => about === code && update((old) => ({ ...old, presence })),
    ),
  ];
  resync();

  return {
    resync,
    stop() {
      drop();
      for (const stop of listening) stop();
      void link.request("room:unwatch", { code });
    },
  };
}
