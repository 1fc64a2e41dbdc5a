import { randomText, secureRandom } from "../../shared/game/random.ts";

/** `crypto.randomUUID` is missing on a plain-HTTP page. */
export const random = secureRandom(crypto);

export function newSecret(): string {
  return randomText(random, 24);
}

/** Takes `#name=value` out of the address bar, so that it is neither seen nor bookmarked. */
export function takeFromAddress(name: string): string | undefined {
  const [, found, value] = /^#(\w+)=([\w-]{22,64})$/.exec(location.hash) ?? [];
  if (found !== name) return undefined;
  history.replaceState(history.state, "", location.pathname);
  return value;
}
