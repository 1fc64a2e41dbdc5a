import type { Move } from "../game/game.ts";
import type { Random } from "../game/random.ts";
import { resultOf } from "../records/records.ts";
import type { Command } from "../room/commands.ts";
import type { Actor } from "../room/permissions.ts";
import { NOBODY, type PresenceState, settled, withPresent } from "../room/presence.ts";
import { accept, type Result, refuse } from "../room/result.ts";
import type { Room } from "../room/room.ts";
import { changesBetween, type PresenceView, type Snapshot, viewOf } from "../room/view.ts";
import type { CommandContext, Outcome } from "./actions/context.ts";
import { apply } from "./apply.ts";
import type { Clock } from "./clock.ts";
import { nextDeadline, onDeadline } from "./pacing.ts";
import { meIn, presenceViewOf } from "./presence-view.ts";
import type { SavedRoom, Store } from "./store.ts";
import { type Watcher, Watchers } from "./watchers.ts";

const RETRY_SAVE_MS = 2000;

export interface RefereeDeps {
  store: Store;
  clock: Clock;
  random: Random;
  rollDie: () => number;
  /** A save failed, or there is a fault in the code. */
  onError: (error: unknown) => void;
  /** Something that a list of rooms shows may have changed. An ordinary roll is not such a change. */
  onListChange?(): void;
}

/** A room in memory. All that happens to it goes through one queue: decide, save, and only then tell. */
export class LiveRoom {
  room: Room;
  private moves: Move[];
  private presence: PresenceState = NOBODY;
  private readonly watchers: Watchers;
  private queue: Promise<unknown> = Promise.resolve();
  private queued = 0;
  private cancelTimer: (() => void) | null = null;
  private failedAt: number | null = null;
  private deleted = false;

  constructor(
    saved: SavedRoom,
    private readonly deps: RefereeDeps,
    private readonly onIdle: () => void,
  ) {
    this.room = saved.room;
    this.moves = saved.moves;
    this.watchers = new Watchers(deps.onError);
  }

  presenceView(): PresenceView {
    return presenceViewOf(this.room, this.presence, this.failedAt !== null, this.deps.clock.now());
  }

  watch(watcher: Watcher): Promise<Result<Snapshot>> {
    return this.enqueue(() => {
      this.watchers.add(watcher);
      this.updatePresence();
      const { room, presence, moves } = this;
      const me = meIn(room, presence, watcher.device);
      return accept({
        version: room.version,
        view: viewOf(room),
        moves: [...moves],
        me,
        presence: this.presenceView(),
      });
    });
  }

  unwatch(watcher: Watcher): Promise<Result<null>> {
    return this.enqueue(() => {
      this.watchers.remove(watcher);
      this.updatePresence();
      return accept(null);
    });
  }

  command(actor: Actor, command: Command): Promise<Result<{ version: number }>> {
    return this.enqueue(() => {
      const outcome = apply(this.context(), actor, command);
      return outcome.ok ? this.commit(outcome.value) : outcome;
    });
  }

  private enqueue<Value>(task: () => Result<Value> | Promise<Result<Value>>): Promise<Result<Value>> {
    this.queued++;
    const done = this.queue.then(async () => {
      try {
        return this.deleted ? refuse("no-such-room") : await task();
      } catch (error) {
        this.deps.onError(error);
        return refuse("server-error");
      } finally {
        if (--this.queued === 0 && (this.deleted || this.watchers.isEmpty)) this.onIdle();
      }
    });
    this.queue = done;
    return done;
  }

  private context(): CommandContext {
    const { clock, random, rollDie } = this.deps;
    return { room: this.room, presence: this.presence, now: clock.now(), random, rollDie };
  }

  private async commit(outcome: Outcome): Promise<Result<{ version: number }>> {
    const { move } = outcome;
    const before = this.room;
    const stamp = { version: before.version + 1, updatedAt: this.deps.clock.now() };
    const room = outcome.room ? { ...before, ...outcome.room, ...stamp } : before;
    try {
      if (outcome.deleted) await this.deps.store.delete(room.code);
      else if (room !== before) await this.save(before, room, move);
    } catch (error) {
      if (this.failedAt === null) this.deps.onError(error);
      this.failedAt = this.deps.clock.now();
      this.scheduleNext();
      return refuse("not-saved");
    }

    if (outcome.deleted) this.announceDeletion();
    else this.publish(room, outcome);
    return accept({ version: room.version });
  }

  private save(before: Room, room: Room, move: Move | undefined): Promise<void> {
    const { winner } = room.game;
    const result = move && winner !== null ? resultOf(room, winner, [...this.moves, move]) : undefined;
    return this.deps.store.save({ room, before, move, result });
  }

  private publish(room: Room, { move, presence }: Outcome): void {
    const before = this.room;
    this.room = room;
    this.presence = { ...this.presence, ...presence };
    if (room !== before) {
      this.failedAt = null;
      if (room.gameId !== before.gameId) this.moves = [];
      if (move) this.moves.push(move);
      const changed = changesBetween(before, room);
      this.watchers.send("room:diff", { code: room.code, from: before.version, to: room.version, changed, move });
    }
    if (move && room.phase === "playing") this.scheduleNext({ onlyRolled: true });
    else this.setPresence(settled(room, this.presence, this.deps.clock.now()));
  }

  private announceDeletion(): void {
    this.deleted = true;
    this.cancelTimer?.();
    this.watchers.send("room:gone", { code: this.room.code, reason: "no-such-room" });
    this.deps.onListChange?.();
  }

  private updatePresence(): void {
    this.setPresence(withPresent(this.room, this.presence, this.watchers.devices(), this.deps.clock.now()));
  }

  private setPresence(presence: PresenceState): void {
    this.presence = presence;
    this.watchers.tellRoles(this.room, presence);
    this.deps.onListChange?.();
    this.scheduleNext();
  }

  /** Tells everyone what the room now waits for, and sets its one timer to match. */
  private scheduleNext({ onlyRolled = false } = {}): void {
    const now = this.deps.clock.now();
    const deadline = nextDeadline(this.room, this.presence);
    if (!onlyRolled || deadline?.kind === "countdown" || this.watchers.showsNotice) {
      this.watchers.tellPresence(this.room, this.presence, this.failedAt !== null, now);
    }
    this.cancelTimer?.();
    this.cancelTimer = null;
    if (!deadline) return;
    const at = this.failedAt === null ? deadline.at : Math.max(deadline.at, this.failedAt + RETRY_SAVE_MS);
    const cancel = this.deps.clock.after(Math.max(0, at - now), () => {
      // A command ahead in the queue may have replaced this timer since it fired.
      void this.enqueue(() =>
        this.cancelTimer === cancel ? this.commit(onDeadline(this.context())) : refuse("stale"),
      );
    });
    this.cancelTimer = cancel;
  }
}
