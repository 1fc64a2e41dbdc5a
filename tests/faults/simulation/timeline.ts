import { seededRandom } from "../../../shared/game/random.ts";

/** The one source of time and chance in a simulation, so that a seed replays it exactly. */
export class Timeline {
  readonly random;
  /** Faults happen only while this is true. */
  hasFaults = true;
  readonly counts: Record<string, number> = {};
  private time = 0;
  private readonly events: { at: number; run: () => void }[] = [];

  constructor(seed: number) {
    this.random = seededRandom(Math.imul(seed, 2_654_435_761) ^ 0x5bd1e995);
  }

  now = () => this.time;
  date = this.now;

  after = (ms: number, run: () => void) => {
    const event = { at: this.time + ms, run };
    this.events.splice(this.events.findLastIndex(({ at }) => at <= event.at) + 1, 0, event);
    return () => {
      if (this.events.includes(event)) this.events.splice(this.events.indexOf(event), 1);
    };
  };

  oneOf<Item>(items: readonly Item[]): Item {
    return items[this.random(items.length)];
  }

  /** Whether this fault strikes now, as it does `percent` times in a hundred. */
  strikes(fault: string, percent: number) {
    const strikes = this.hasFaults && this.random(100) < percent;
    if (strikes) this.count(fault);
    return strikes;
  }

  count(what: string) {
    this.counts[what] = (this.counts[what] ?? 0) + 1;
  }

  async pass(ms: number) {
    const until = this.time + ms;
    while (this.events[0]?.at <= until) {
      const { at, run } = this.events.shift();
      this.time = at;
      run();
      await new Promise(setImmediate);
    }
    this.time = until;
  }
}
