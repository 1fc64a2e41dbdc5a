import * as z from "zod/mini";

export const FACES = [1, 2, 3, 4, 5, 6] as const;

export const Face = z.int().check(z.gte(1), z.lte(6));

/** Gives a whole number from 0 up to, but not including, `bound`; each is equally likely. */
export type Random = (bound: number) => number;

const WORDS = 2 ** 32;

function unbiased(nextWord: () => number): Random {
  return (bound) => {
    // Words past the last whole multiple of `bound` would favour the low numbers.
    const limit = WORDS - (WORDS % bound);
    for (;;) {
      const word = nextWord();
      if (word < limit) return word % bound;
    }
  };
}

/** `source` is the platform's `crypto`. It is asked in bulk because each call is slow. */
export function secureRandom(source: { getRandomValues(words: Uint32Array<ArrayBuffer>): unknown }): Random {
  const words = new Uint32Array(256);
  let left = 0;
  return unbiased(() => {
    if (left === 0) {
      source.getRandomValues(words);
      left = words.length;
    }
    return words[--left] as number;
  });
}

/** Repeatable, for estimates and generated boards. Never the dice of a real game. */
export function seededRandom(seed: number): Random {
  let counter = seed >>> 0;
  return unbiased(() => {
    counter = (counter + 0x9e3779b9) >>> 0;
    const once = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
    return (twice ^ (twice >>> 16)) >>> 0;
  });
}

export function rollDie(random: Random): number {
  return random(6) + 1;
}

export function shuffled<Value>(values: readonly Value[], random: Random): Value[] {
  const order: Value[] = [];
  for (const value of values) {
    const place = random(order.length + 1);
    order.push(order[place] ?? value);
    order[place] = value;
  }
  return order;
}

const URL_SAFE = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export function randomText(random: Random, length: number, alphabet: string = URL_SAFE): string {
  let text = "";
  while (text.length < length) text += alphabet[random(alphabet.length)];
  return text;
}
