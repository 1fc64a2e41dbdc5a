import { newCode } from "../room/codes.ts";
import type { Command, Receipt, RoomPlan } from "../room/commands.ts";
import type { Actor } from "../room/permissions.ts";
import { accept, type Result, refuse } from "../room/result.ts";
import { freshGame, ROOM_FORMAT, type Room } from "../room/room.ts";
import { DEFAULT_SETTINGS } from "../room/settings.ts";
import type { Snapshot } from "../room/view.ts";
import type { Action } from "./actions/context.ts";
import { layOut } from "./actions/seating.ts";
import { apply } from "./apply.ts";
import { LiveRoom, type RefereeDeps } from "./live-room.ts";
import type { Store } from "./store.ts";
import type { Watcher } from "./watchers.ts";

type Created = Promise<Result<{ code: string }>>;

/** The one authority over rooms, on the server and in the single file. Only watched or busy rooms are in memory. */
export class Referee {
  readonly store: Store;
  private readonly live = new Map<string, LiveRoom>();
  /** Rooms on their way to the store: by code, so that no other takes it, and by request, for a retry. */
  private readonly newCodes = new Set<string>();
  private readonly creating = new Map<string, Created>();

  constructor(private readonly deps: RefereeDeps) {
    this.store = deps.store;
  }

  liveRooms(): LiveRoom[] {
    return [...this.live.values()];
  }

  create({ device }: Actor, plan: RoomPlan): Created {
    const request = JSON.stringify([device, plan.requestId]);
    const created =
      this.creating.get(request) ?? this.makeRoom(device, plan).finally(() => this.creating.delete(request));
    this.creating.set(request, created);
    return created;
  }

  watch(watcher: Watcher, code: string): Promise<Result<Snapshot>> {
    return this.inRoom(code, (live) => live.watch(watcher));
  }

  async unwatch(watcher: Watcher, code: string, isStale = false): Promise<void> {
    await this.live.get(code)?.unwatch(watcher, isStale);
  }

  command(actor: Actor, code: string, command: Command): Promise<Result<Receipt>> {
    const bringsCards = command.type === "choose" && command.rules?.cards;
    return this.inRoom(code, (live) => live.act((context) => apply(context, actor, command), bringsCards));
  }

  /** For the server's own changes, such as a lesson's. They are saved and told like any command, but ask no permission. */
  act(code: string, action: Action): Promise<Result<Receipt>> {
    return this.inRoom(code, (live) => live.act(action));
  }

  /** Saves a new lobby. */
  open(requestId: string, layout: Pick<Room, "host" | "settings" | "seats" | "lesson">): Created {
    const { store, clock, random } = this.deps;
    return this.underNewCode((code) => {
      const stamp = { format: ROOM_FORMAT, code, version: 1, updatedAt: clock.date() } as const;
      const room: Room = { ...stamp, phase: "lobby", removed: [], ...layout, ...freshGame(layout, 0, random) };
      return store.save({ room, requestId });
    });
  }

  /** Rooms and lessons share one set of codes. Nothing else is given this one while it is being saved. */
  async underNewCode(save: (code: string) => Promise<void>): Created {
    const { store, random, isCodeTaken, onError } = this.deps;
    const code = newCode(
      random,
      (code) => this.newCodes.has(code) || this.live.has(code) || store.has(code) || isCodeTaken?.(code) === true,
    );
    this.newCodes.add(code);
    try {
      await save(code);
      return accept({ code });
    } catch (error) {
      onError(error);
      return refuse("not-saved");
    } finally {
      this.newCodes.delete(code);
    }
  }

  private async makeRoom(host: string, plan: RoomPlan): Created {
    const known = this.store.codeFor(host, plan.requestId);
    if (known) return accept({ code: known });
    const laid = layOut({ host, settings: DEFAULT_SETTINGS, seats: [] }, plan.settings ?? {}, plan.seats);
    return laid.ok ? this.open(plan.requestId, { host, ...laid.value }) : laid;
  }

  private inRoom<Value>(code: string, task: (live: LiveRoom) => Promise<Result<Value>>): Promise<Result<Value>> {
    const known = this.live.get(code);
    if (known) return task(known);
    const saved = this.store.load(code);
    if (!saved.ok) return Promise.resolve(saved);
    const live = new LiveRoom(saved.value, this.deps, () => this.live.delete(code));
    this.live.set(code, live);
    return task(live);
  }
}
