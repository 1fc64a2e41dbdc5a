import type { Clock } from "../../shared/referee/clock.ts";

export interface Rate {
  perSecond: number;
  burst: number;
}

export interface Rates {
  connection: Rate;
  /** For all the connections from one address together. */
  address: Rate;
  /** As fast as a person goes. */
  human: Rate;
}

/** A script can open connections at will, so a new one does not count as a person's until it is this old. */
export const NEW_CONNECTION_MS = 2000;

/** A token bucket that can go into debt. */
export class TokenBucket {
  private left: number;

  constructor(
    private readonly rate: Rate,
    private checkedAt: number,
  ) {
    this.left = rate.burst;
  }

  level(now: number): number {
    const earned = (Math.max(0, now - this.checkedAt) / 1000) * this.rate.perSecond;
    this.checkedAt = now;
    this.left = Math.min(this.rate.burst, this.left + earned);
    return this.left;
  }

  spend(cost: number): void {
    this.left -= cost;
  }
}

/**
 * One connection's use of one rate. A whole class can share an address, so half of the address's bucket is reserved
 * for connections that keep to the human rate. A pupil who floods can empty only the other half.
 */
export class RateLimiter {
  /** From then on, everything is allowed and nothing is counted. */
  isLifted = false;
  private readonly openedAt: number;
  private readonly connection: TokenBucket;
  /** The connection's bucket as it would be without the costs that were known only afterwards. */
  private readonly debtFree: TokenBucket;
  private readonly human: TokenBucket;

  constructor(
    private readonly rates: Rates,
    private readonly address: TokenBucket,
    private readonly clock: Clock,
  ) {
    this.openedAt = clock.now();
    this.connection = new TokenBucket(rates.connection, this.openedAt);
    this.debtFree = new TokenBucket(rates.connection, this.openedAt);
    this.human = new TokenBucket(rates.human, this.openedAt);
  }

  allows(cost: number, now = this.clock.now(), own = this.connection): boolean {
    const isHuman = this.human.level(now) >= cost && now - this.openedAt >= NEW_CONNECTION_MS;
    const reserved = isHuman ? 0 : this.rates.address.burst / 2;
    return own.level(now) >= cost && this.address.level(now) - cost >= reserved;
  }

  /** A cost that is known only afterwards may be more than was allowed. The debt delays the next request. */
  spend(cost: number, now = this.clock.now()): void {
    if (this.isLifted) return;
    this.connection.spend(cost);
    this.address.spend(cost);
    this.human.spend(Math.min(cost, this.human.level(now)));
  }

  take(cost: number, { despiteDebt = false } = {}): boolean {
    if (this.isLifted) return true;
    const now = this.clock.now();
    for (const bucket of [this.connection, this.debtFree]) bucket.level(now);
    if (!this.allows(cost, now, despiteDebt ? this.debtFree : this.connection)) return false;
    this.spend(cost, now);
    this.debtFree.spend(cost);
    return true;
  }
}
