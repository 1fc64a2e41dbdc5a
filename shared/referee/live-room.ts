import * as z from "zod/mini";
import { Count, Move } from "../game/game.ts";
import type { Random } from "../game/random.ts";
import { resultOf } from "../records/records.ts";
import type { Command } from "../room/commands.ts";
import type { Actor } from "../room/permissions.ts";
import { type Attendance, NOBODY, settled, withPresent } from "../room/presence.ts";
import { accept, type Result, refuse } from "../room/result.ts";
import type { Room } from "../room/room.ts";
import { changesBetween, View, viewOf } from "../room/view.ts";
import type { Outcome, Situation } from "./actions/context.ts";
import { apply } from "./apply.ts";
import type { Clock } from "./clock.ts";
import { nextDeadline, onDeadline } from "./pacing.ts";
import { Me, meIn, Presence, presenceIn } from "./presence-view.ts";
import type { SavedRoom, Store } from "./store.ts";
import { Audience, type Watcher } from "./watchers.ts";

const RETRY_SAVE_MS = 2000;

export const Snapshot = z.object({ version: Count, view: View, moves: z.array(Move), me: Me, presence: Presence });
export type Snapshot = z.infer<typeof Snapshot>;

export interface Surroundings {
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
  private attendance: Attendance = NOBODY;
  private readonly audience: Audience;
  private queue: Promise<unknown> = Promise.resolve();
  private queued = 0;
  private cancelTimer: (() => void) | null = null;
  private failedAt: number | null = null;
  private deleted = false;

  constructor(
    saved: SavedRoom,
    private readonly world: Surroundings,
    private readonly onIdle: () => void,
  ) {
    this.room = saved.room;
    this.moves = saved.moves;
    this.audience = new Audience(world.onError);
  }

  presence(): Presence {
    return presenceIn(this.room, this.attendance, this.failedAt !== null, this.world.clock.now());
  }

  watch(watcher: Watcher): Promise<Result<Snapshot>> {
    return this.inTurn(() => {
      this.audience.add(watcher);
      this.takeRegister();
      const { room, attendance, moves } = this;
      const me = meIn(room, attendance, watcher.device);
      return accept({ version: room.version, view: viewOf(room), moves: [...moves], me, presence: this.presence() });
    });
  }

  unwatch(watcher: Watcher): Promise<Result<null>> {
    return this.inTurn(() => {
      this.audience.remove(watcher);
      this.takeRegister();
      return accept(null);
    });
  }

  command(actor: Actor, command: Command): Promise<Result<{ version: number }>> {
    return this.inTurn(() => {
      const outcome = apply(this.situation(), actor, command);
      return outcome.ok ? this.commit(outcome.value) : outcome;
    });
  }

  private inTurn<Value>(task: () => Result<Value> | Promise<Result<Value>>): Promise<Result<Value>> {
    this.queued++;
    const done = this.queue.then(async () => {
      try {
        return this.deleted ? refuse("no-such-room") : await task();
      } catch (error) {
        this.world.onError(error);
        return refuse("server-error");
      } finally {
        if (--this.queued === 0 && (this.deleted || this.audience.isEmpty)) this.onIdle();
      }
    });
    this.queue = done;
    return done;
  }

  private situation(): Situation {
    const { clock, random, rollDie } = this.world;
    return { room: this.room, attendance: this.attendance, now: clock.now(), random, rollDie };
  }

  private async commit(outcome: Outcome): Promise<Result<{ version: number }>> {
    const { move } = outcome;
    const before = this.room;
    const stamp = { version: before.version + 1, updatedAt: this.world.clock.now() };
    const room = outcome.room ? { ...before, ...outcome.room, ...stamp } : before;
    try {
      if (outcome.deleted) await this.world.store.delete(room.code);
      else if (room !== before) await this.save(before, room, move);
    } catch (error) {
      if (this.failedAt === null) this.world.onError(error);
      this.failedAt = this.world.clock.now();
      this.carryOn();
      return refuse("not-saved");
    }

    if (outcome.deleted) this.dissolve();
    else this.publish(room, outcome);
    return accept({ version: room.version });
  }

  private save(before: Room, room: Room, move: Move | undefined): Promise<void> {
    const { winner } = room.game;
    const result = move && winner !== null ? resultOf(room, winner, [...this.moves, move]) : undefined;
    return this.world.store.save({ room, before, move, result });
  }

  private publish(room: Room, { move, attendance }: Outcome): void {
    const before = this.room;
    this.room = room;
    this.attendance = { ...this.attendance, ...attendance };
    if (room !== before) {
      this.failedAt = null;
      if (room.gameId !== before.gameId) this.moves = [];
      if (move) this.moves.push(move);
      const changed = changesBetween(before, room);
      this.audience.send("room:diff", { code: room.code, from: before.version, to: room.version, changed, move });
    }
    if (move && room.phase === "playing") this.carryOn({ onlyRolled: true });
    else this.regroup(settled(room, this.attendance, this.world.clock.now()));
  }

  private dissolve(): void {
    this.deleted = true;
    this.cancelTimer?.();
    this.audience.send("room:gone", { code: this.room.code, reason: "no-such-room" });
    this.world.onListChange?.();
  }

  private takeRegister(): void {
    this.regroup(withPresent(this.room, this.attendance, this.audience.devices(), this.world.clock.now()));
  }

  private regroup(attendance: Attendance): void {
    this.attendance = attendance;
    this.audience.tellRoles(this.room, attendance);
    this.world.onListChange?.();
    this.carryOn();
  }

  /** Tells everyone what the room now waits for, and sets its one timer to match. */
  private carryOn({ onlyRolled = false } = {}): void {
    const now = this.world.clock.now();
    const deadline = nextDeadline(this.room, this.attendance);
    if (!onlyRolled || deadline?.kind === "countdown" || this.audience.isOnNotice) {
      this.audience.tellPresence(this.room, this.attendance, this.failedAt !== null, now);
    }
    this.cancelTimer?.();
    this.cancelTimer = null;
    if (!deadline) return;
    const at = this.failedAt === null ? deadline.at : Math.max(deadline.at, this.failedAt + RETRY_SAVE_MS);
    const cancel = this.world.clock.after(Math.max(0, at - now), () => {
      // A command ahead in the queue may have replaced this timer since it fired.
      void this.inTurn(() =>
        this.cancelTimer === cancel ? this.commit(onDeadline(this.situation())) : refuse("stale"),
      );
    });
    this.cancelTimer = cancel;
  }
}
