import type { RoomSummary } from "../../shared/protocol/messages.ts";
import { summaryOf } from "../../shared/protocol/session.ts";
import type { Clock } from "../../shared/referee/clock.ts";
import type { Referee } from "../../shared/referee/referee.ts";
import { isOpen, isUnderWay, type Room } from "../../shared/room/room.ts";
import type { SqliteStore } from "../db/sqlite-store.ts";

const MOST_LISTED = 24;
const UNWATCHED_LOBBY_MS = 60 * 60_000;
const BATCH_MS = 200;
/** The more screens show the list, the less often it is sent, so a room that keeps changing cannot keep the server busy. */
const BATCH_MS_PER_SUBSCRIBER = 5;

type Subscriber = (rooms: RoomSummary[]) => void;

/** The home screen's list: lobbies with an open seat, and then games that can be watched. */
export class OpenRooms {
  /** For each, whether it wants only the lobbies that someone is in. */
  private readonly subscribers = new Map<Subscriber, boolean>();
  private cancelPush: (() => void) | null = null;
  private readonly pushed = new Map<boolean, string>();

  constructor(
    private readonly referee: Referee,
    private readonly store: SqliteStore,
    private readonly clock: Clock,
    private readonly onError: (error: unknown) => void,
  ) {}

  subscribe(subscriber: Subscriber, onlyOccupied = false): RoomSummary[] {
    this.subscribers.set(subscriber, onlyOccupied);
    this.pushed.delete(onlyOccupied);
    return this.list(onlyOccupied);
  }

  unsubscribe(subscriber: Subscriber): void {
    this.subscribers.delete(subscriber);
  }

  /** Changes are batched, so that a class arriving at once costs a few lists and not hundreds. */
  changed(): void {
    const { size } = this.subscribers;
    if (size > 0) this.cancelPush ??= this.clock.after(BATCH_MS + size * BATCH_MS_PER_SUBSCRIBER, () => this.push());
  }

  close(): void {
    this.subscribers.clear();
    this.cancelPush?.();
  }

  private push(): void {
    this.cancelPush = null;
    try {
      for (const onlyOccupied of new Set(this.subscribers.values())) {
        const rooms = this.list(onlyOccupied);
        const json = JSON.stringify(rooms);
        if (json === this.pushed.get(onlyOccupied)) continue;
        this.pushed.set(onlyOccupied, json);
        for (const [subscriber, wish] of this.subscribers) if (wish === onlyOccupied) subscriber(rooms);
      }
    } catch (error) {
      this.onError(error);
    }
  }

  private list(onlyOccupied: boolean): RoomSummary[] {
    const watched = this.referee.liveRooms().map(({ room }) => room);
    const waiting = onlyOccupied ? [] : this.store.openRooms(this.clock.date() - UNWATCHED_LOBBY_MS, MOST_LISTED);
    const playing = watched.filter((room) => room.settings.listed && isUnderWay(room));
    const byCode = new Map([...watched.filter(isOpen), ...waiting, ...playing].map((room) => [room.code, room]));
    return fairShare([...byCode.values()].filter(({ lesson }) => !lesson)).map(summaryOf);
  }
}

/** When there are too many to list, every host's first room comes before anyone's second. */
function fairShare(rooms: Room[]): Room[] {
  const counts = new Map<string, number>();
  const ranked = rooms.map((room) => {
    const rank = counts.get(room.host) ?? 0;
    counts.set(room.host, rank + 1);
    return { room, rank };
  });
  const chosen = new Set([...ranked].sort((a, b) => a.rank - b.rank).slice(0, MOST_LISTED));
  return ranked.filter((each) => chosen.has(each)).map(({ room }) => room);
}
