export interface Rate {
  perSecond: number;
  burst: number;
}

export interface Rates {
  own: Rate;
  /** As much as a person could use. */
  modest: Rate;
  /** For all the connections from one address together. */
  address: Rate;
}

/** Tokens and connections are free to make, so being modest takes a moment to earn. */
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
 * What one connection may use of something. A whole class can share an address, so half of the address's bucket
 * is kept for modest connections: a pupil who floods, under however many tokens, empties only the other half.
 */
export class RateLimiter {
  private readonly own: TokenBucket;
  private readonly modest: TokenBucket;

  constructor(
    private readonly rates: Rates,
    private readonly address: TokenBucket,
    private readonly openedAt: number,
  ) {
    this.own = new TokenBucket(rates.own, openedAt);
    this.modest = new TokenBucket(rates.modest, openedAt);
  }

  allows(cost: number, now: number): boolean {
    const isModest = this.modest.level(now) >= cost && now - this.openedAt >= NEW_CONNECTION_MS;
    const keptBack = isModest ? 0 : this.rates.address.burst / 2;
    return this.own.level(now) >= cost && this.address.level(now) - cost >= keptBack;
  }

  /** A cost that is known only afterwards may be more than was allowed: the debt holds up what comes next. */
  spend(cost: number, now: number): void {
    this.own.spend(cost);
    this.address.spend(cost);
    this.modest.spend(Math.min(cost, this.modest.level(now)));
  }

  take(cost: number, now: number): boolean {
    const allowed = this.allows(cost, now);
    if (allowed) this.spend(cost, now);
    return allowed;
  }
}
