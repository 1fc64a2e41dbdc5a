import type { Clock } from "../referee/clock.ts";
import { normalCode } from "../room/codes.ts";
import { accept, type Reason, type Result, refuse } from "../room/result.ts";
import { type Diff, type Snapshot, View } from "../room/view.ts";
import { isTemporary, keepAsking } from "./asking.ts";
import type { Link } from "./link.ts";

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

  function watch(): Promise<Result<Snapshot>> {
    early = [];
    return link.request("room:watch", { code });
  }

  const asking = keepAsking(link, clock, watch, (answer) => {
    const overtook = early ?? [];
    early = null;
    if (answer.ok) {
      current = answer.value;
      onChange(answer);
      overtook.forEach(update);
    } else if (!isTemporary(answer)) lose(answer.reason);
  });
  const resync = (): void => void asking.ask();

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
    asking.cancel();
  }

  function lose(reason: Reason): void {
    drop();
    onChange(refuse(reason));
  }

  const listening = [
    asking.stop,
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
