import * as z from "zod/mini";
import { History, latestRun, type Stamp } from "../../shared/library/history.ts";
import { type Kind, VALUES, type Value } from "../../shared/library/kinds.ts";
import { keysUnder, readStored } from "./key-value.ts";
import { reportDamage, storage } from "./storage.ts";

/** A null value is a deletion. */
export interface Change extends Stamp {
  id: string;
  value: Value | null;
}

/** A change replaces only those of its own run, so two tabs never write over each other's. */
export function slotOf(change: Change): string {
  return change.history ? `${change.id}:${latestRun(change)[0]}` : change.id;
}

/** A library's changes that its backend lacks. Earlier versions kept boards here, so those move in the same way. */
export class Outbox {
  private readonly prefix: string;

  constructor(
    private readonly kind: Kind,
    under = "snakes",
  ) {
    this.prefix = `${under}:${kind}:`;
  }

  /** The oldest first. */
  changes(): Change[] {
    const slots = keysUnder(storage, this.prefix).map((key) => key.slice(this.prefix.length));
    return slots.flatMap((slot) => this.read(slot) ?? []).sort((a, b) => a.changedAt - b.changedAt);
  }

  has(change: Change): boolean {
    return this.read(slotOf(change))?.changedAt === change.changedAt;
  }

  add(change: Change): void {
    const { changedAt, history, value } = change;
    storage.setItem(
      this.prefix + slotOf(change),
      JSON.stringify({ format: 1, changedAt, history, [this.kind]: value }),
    );
  }

  remove(change: Change): void {
    if (this.has(change)) storage.removeItem(this.prefix + slotOf(change));
  }

  private read(slot: string): Change | undefined {
    const { kind } = this;
    const stamp = { format: z.literal(1), changedAt: z.number(), history: z.optional(History) };
    const Stored = z.object({ ...stamp, [kind]: z.nullable(VALUES[kind]) });
    const stored: Record<string, unknown> | undefined = readStored(storage, this.prefix + slot, Stored, reportDamage);
    const id = slot.split(":")[0];
    return stored && ({ id, changedAt: stored.changedAt, history: stored.history, value: stored[kind] } as Change);
  }
}
