import type { RoomSummary } from "../../shared/protocol/messages.ts";
import { summaryOf } from "../../shared/protocol/session.ts";
import type { Clock } from "../../shared/referee/clock.ts";
import type { Referee } from "../../shared/referee/referee.ts";
import { policyOf } from "../../shared/room/policy.ts";
import { isOpen, isUnderWay, type Room } from "../../shared/room/room.ts";

const MOST_LISTED = 24;
const BATCH_MS = 200;
/** The more screens show the list, the less often it is sent, so a room that keeps changing cannot keep the server busy. */
const BATCH_MS_PER_SUBSCRIBER = 5;

type Subscriber = (rooms: RoomSummary[]) => void;

/** The home screen's list of the rooms that someone is in: lobbies with an open seat, and then games to watch. */
export class OpenRooms {
  private readonly subscribers = new Set<Subscriber>();
  private cancelPush: (() => void) | null = null;
  private pushed = "";

  constructor(
    private readonly referee: Referee,
    private readonly clock: Clock,
    private readonly onError: (error: unknown) => void,
  ) {}

  subscribe(subscriber: Subscriber): RoomSummary[] {
    this.subscribers.add(subscriber);
    this.pushed = "";
    return this.list();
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
      const rooms = this.list();
      const json = JSON.stringify(rooms);
      if (json === this.pushed) return;
      this.pushed = json;
      for (const subscriber of this.subscribers) subscriber(rooms);
    } catch (error) {
      this.onError(error);
    }
  }

  private list(): RoomSummary[] {
    const listed = this.referee
      .liveRooms()
      .flatMap(({ room }) => (room.settings.listed && policyOf(room).standsAlone ? room : []));
    return fairShare([...listed.filter(isOpen), ...listed.filter(isUnderWay)]).map(summaryOf);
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
