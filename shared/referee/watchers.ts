import { mayWatch } from "../room/policy.ts";
import type { PresenceState } from "../room/presence.ts";
import type { Reason } from "../room/result.ts";
import type { Room } from "../room/room.ts";
import { type Diff, type Me, type PresenceView, sameJson } from "../room/view.ts";
import { meIn, presenceViewOf } from "./presence-view.ts";

interface RoomEvents {
  "room:diff": Diff;
  "room:me": Me & { code: string };
  "room:presence": PresenceView & { code: string };
  "room:gone": { code: string; reason: Reason };
}

/** One open page. A device may have several. */
export interface Watcher {
  device: string;
  isOperator?: boolean;
  send<Name extends keyof RoomEvents>(name: Name, event: RoomEvents[Name]): void;
}

/** The watchers of one room, and what each was last told, so that only news is sent. */
export class Watchers {
  private readonly watchers = new Map<Watcher, Me | null>();
  private presence: PresenceView | null = null;

  constructor(private readonly onError: (error: unknown) => void) {}

  get isEmpty(): boolean {
    return this.watchers.size === 0;
  }

  /** Whether the pages show something that the next roll ends. */
  get showsNotice(): boolean {
    return this.presence !== null && (this.presence.countdown !== null || this.presence.cannotSave);
  }

  devices(): string[] {
    return [...new Set([...this.watchers.keys()].map(({ device }) => device))];
  }

  /** A newcomer is told nothing until the next change: it starts from a snapshot. */
  add(watcher: Watcher): void {
    this.watchers.set(watcher, null);
  }

  remove(watcher: Watcher): void {
    this.watchers.delete(watcher);
  }

  send<Name extends keyof RoomEvents>(name: Name, event: RoomEvents[Name]): void {
    for (const watcher of this.watchers.keys()) this.tell(watcher, name, event);
  }

  /** Within a turn only one device's part changes, and `only` names it. */
  tellRoles(room: Room, presence: PresenceState, only?: string): void {
    for (const [watcher, told] of this.watchers) {
      if (only !== undefined && watcher.device !== only) continue;
      const me = meIn(room, presence, watcher.device);
      if (!mayWatch(room, me, watcher)) {
        this.remove(watcher);
        if (told) this.tell(watcher, "room:gone", { code: room.code, reason: "no-such-room" });
        continue;
      }
      this.watchers.set(watcher, me);
      if (told && !sameJson(told, me)) this.tell(watcher, "room:me", { code: room.code, ...me });
    }
  }

  tellPresence(room: Room, presence: PresenceState, cannotSave: boolean, now: number): void {
    // Reckoned from time 0, a running countdown compares equal to itself.
    const timeless = presenceViewOf(room, presence, cannotSave, 0);
    if (sameJson(this.presence, timeless)) return;
    this.presence = timeless;
    this.send("room:presence", { code: room.code, ...presenceViewOf(room, presence, cannotSave, now) });
  }

  /** One page's fault must not keep the news from the others, or stop the room's timer from being set. */
  private tell<Name extends keyof RoomEvents>(watcher: Watcher, name: Name, event: RoomEvents[Name]): void {
    try {
      watcher.send(name, event);
    } catch (error) {
      this.onError(error);
    }
  }
}
