import type { Move } from "../game/game.ts";
import type { Random } from "../game/random.ts";
import { dealer, loadDealer } from "../party/load-dealer.ts";
import { resultOf } from "../records/records.ts";
import type { Receipt } from "../room/commands.ts";
import { NOBODY, type PresenceState, withoutStale, withPresent } from "../room/presence.ts";
import { accept, type Result, refuse } from "../room/result.ts";
import type { Room } from "../room/room.ts";
import { changesBetween, type PresenceView, type Snapshot, viewOf } from "../room/view.ts";
import type { Action, CommandContext, Outcome } from "./actions/context.ts";
import { type Clock, SLEPT_MS } from "./clock.ts";
import { isTimeRunning, nextDeadline, onDeadline, onWaking, playedMs, turnDeadline } from "./pacing.ts";
import { meIn, presenceViewOf } from "./presence-view.ts";
import { Queue, type Task } from "./queue.ts";
import { quizView } from "./quiz-view.ts";
import type { Change, SavedRoom, Store } from "./store.ts";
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
  /** Whether something other than a room has this code. */
  isCodeTaken?(code: string): boolean;
  /** A room has changed, or so has who is in it. */
  onChange?(live: LiveRoom, change?: Change): void;
}

/** A room in memory. All that happens to it goes through one queue: decide, save, and only then tell. */
export class LiveRoom {
  room: Room;
  private moves: Move[];
  presence: PresenceState = NOBODY;
  private readonly watchers: Watchers;
  private readonly queue: Queue;
  private cancelTimer: (() => void) | null = null;
  private failedAt: number | null = null;
  private deleted = false;

  constructor(
    saved: SavedRoom,
    private readonly deps: RefereeDeps,
    onIdle: () => void,
  ) {
    this.room = saved.room;
    this.moves = saved.moves;
    this.watchers = new Watchers(deps.onError);
    this.queue = new Queue("server-error", deps.onError, () => {
      if (this.deleted || this.watchers.isEmpty) onIdle();
    });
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
        view: { ...viewOf(room), ...quizView(room) },
        moves: [...moves],
        me,
        presence: this.presenceView(),
      });
    });
  }

  /** A room that `isStale` has been changed or taken over by another tab, which a save could undo. */
  unwatch(watcher: Watcher, isStale = false): Promise<Result<null>> {
    return this.enqueue(async () => {
      this.watchers.remove(watcher);
      // If the clock is about to stop, the time played since the last save would be given back.
      const { room, presence, now } = this.context();
      const stops = !isTimeRunning(room, withPresent(room, presence, this.watchers.devices(), now));
      if (stops && !isStale && presence.runningSince !== null) await this.commit({ room: {} });
      this.updatePresence();
      return accept(null);
    });
  }

  act(action: Action, bringsCards = false): Promise<Result<Receipt>> {
    return this.enqueue(async () => {
      if (!dealer && (bringsCards || this.room.settings.rules.cards)) await loadDealer();
      const outcome = action(this.context());
      return outcome.ok ? this.commit(outcome.value) : outcome;
    });
  }

  private enqueue<Value>(task: Task<Value>): Promise<Result<Value>> {
    return this.queue.add(() => (this.deleted ? refuse("no-such-room") : task()));
  }

  private context(): CommandContext {
    const { clock, random, rollDie } = this.deps;
    return { room: this.room, moves: this.moves, presence: this.presence, now: clock.now(), random, rollDie };
  }

  private async commit(outcome: Outcome): Promise<Result<Receipt>> {
    const { store, clock } = this.deps;
    const now = clock.now();
    const change = outcome.room && this.changeFor(outcome, now);
    try {
      if (outcome.deleted) await store.delete(this.room.code);
      else if (change) await store.save(change);
    } catch (error) {
      if (this.failedAt === null) this.deps.onError(error);
      this.failedAt = clock.now();
      this.scheduleNext();
      return refuse("not-saved");
    }
    if (outcome.deleted) this.announceDeletion();
    else this.publish(change, { ...this.presence, ...outcome.presence }, now);
    return accept({ version: this.room.version, ...outcome.receipt });
  }

  private changeFor({ room: changes, move, answer }: Outcome, now: number): Change {
    const before = this.room;
    // A spread of a spread gets a new hidden class in V8, and then every reader of a room is slower.
    const room = Object.assign({}, before, changes, { version: before.version + 1, updatedAt: this.deps.clock.date() });
    if (room.gameId === before.gameId) room.playedMs = playedMs(before, this.presence, now);
    const result = move && room.phase === "over" ? resultOf(room, [...this.moves, move]) : undefined;
    return { room, before, move, answer, result };
  }

  private publish(change: Change | undefined, presence: PresenceState, savedAt: number): void {
    const before = this.room;
    const wasRunning = this.presence.runningSince !== null;
    const { room, move } = change ?? { room: before };
    this.room = room;
    this.presence = presence;
    if (change) {
      presence.runningSince = isTimeRunning(room, presence) ? savedAt : null;
      this.failedAt = null;
      if (room.gameId !== before.gameId) this.moves = [];
      if (move) this.moves.push(move);
      const changed = changesBetween(before, room, room.settings.teams ? quizView : undefined);
      this.watchers.send("room:diff", { code: room.code, from: before.version, to: room.version, changed, move });
    }
    const isWithinTurn = room.phase === "playing" && (move || change?.answer || (room.game.dice && !before.game.dice));
    if (isWithinTurn) {
      if (room.game.cards) this.watchers.tellRoles(room, presence);
      else if (room.settings.questions)
        this.watchers.tellRoles(room, presence, room.seats[change?.answer?.seat ?? before.game.turn]?.device ?? "");
      this.scheduleNext({ onlyRolled: wasRunning === (presence.runningSince !== null) });
    } else this.setPresence(withoutStale(room, this.presence, this.deps.clock.now()));
    this.deps.onChange?.(this, change);
  }

  private announceDeletion(): void {
    this.deleted = true;
    this.cancelTimer?.();
    this.watchers.send("room:gone", { code: this.room.code, reason: "no-such-room" });
    this.deps.onListChange?.();
  }

  private updatePresence(): void {
    this.setPresence(withPresent(this.room, this.presence, this.watchers.devices(), this.deps.clock.now()));
    this.deps.onChange?.(this);
  }

  private setPresence(presence: PresenceState): void {
    const runningSince = isTimeRunning(this.room, presence) ? (presence.runningSince ?? this.deps.clock.now()) : null;
    this.presence = { ...presence, runningSince };
    this.watchers.tellRoles(this.room, presence);
    // Whoever may no longer watch has just been dropped. Counted as here, they could keep a timer alive for no one.
    if (this.watchers.devices().length < presence.here.length) {
      this.updatePresence();
      return;
    }
    this.deps.onListChange?.();
    this.scheduleNext();
  }

  /** Tells everyone what the room now waits for, and sets its one timer to match. */
  private scheduleNext({ onlyRolled = false } = {}): void {
    const now = this.deps.clock.now();
    const deadline = nextDeadline(this.room, this.presence);
    if (!onlyRolled || turnDeadline(this.room, this.presence)?.kind === "countdown" || this.watchers.showsNotice) {
      this.watchers.tellPresence(this.room, this.presence, this.failedAt !== null, now);
    }
    this.cancelTimer?.();
    this.cancelTimer = null;
    if (!deadline) return;
    const at = this.failedAt === null ? deadline.at : Math.max(deadline.at, this.failedAt + RETRY_SAVE_MS);
    // On waking, a message can get here ahead of the timer that would have noticed the sleep.
    const isLongOverdue = now - at > SLEPT_MS;
    const cancel = this.deps.clock.after(Math.max(0, at - now), (hasSlept) => {
      void this.act((context) => {
        // A command ahead in the queue may have replaced this timer since it fired.
        if (this.cancelTimer !== cancel) return refuse("stale");
        return hasSlept || isLongOverdue ? onWaking(context) : onDeadline(context, deadline);
      });
    });
    this.cancelTimer = cancel;
  }
}
