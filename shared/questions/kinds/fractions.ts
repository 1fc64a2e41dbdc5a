import { type Random, shuffled } from "../../game/random.ts";
import type { Kind } from "../kind.ts";
import type { Sums } from "../sources.ts";

type Fraction = [shaded: number, parts: number];

const SHAPES = ["◔", "▥"];
const OPTIONS = 4;

const countUpTo = (parts: number): number => (SHAPES.length * parts * (parts - 1)) / 2;

/** 1/2, 1/3, 2/3, 1/4 and so on, each once in every shape. */
function fractionAt(item: number): Fraction {
  let [shaded, parts] = [Math.floor(item / SHAPES.length) + 1, 2];
  for (; shaded >= parts; parts++) shaded -= parts - 1;
  return [shaded, parts];
}

/** Fractions of a shape. The prompt is the drawing: a circle or a bar, and then its parts, as in `◔ ■■■□`. */
export const fractions: Kind<Extract<Sums, { topic: "fractions" }>> = {
  fits: (source) => source.kind === "sums" && source.topic === "fractions",
  count: ({ upTo }) => countUpTo(upTo),
  itemAt({ topic }, item) {
    const [shaded, parts] = fractionAt(item);
    const prompt = `${SHAPES[item % SHAPES.length]} ${"■".repeat(shaded).padEnd(parts, "□")}`;
    return { prompt, right: [`${shaded}/${parts}`], wrong: [], topic };
  },
  // Options that were built round the answer would point to it. So they are built round any fraction, until they hold it.
  options({ upTo }, item, random) {
    const most = Math.max(upTo, fractionAt(item)[1], OPTIONS);
    for (;;) {
      const found = confusedWith(fractionAt(random(countUpTo(most))), most, random);
      // Up to quarters, a third of the answers are halves, so a half would be worth guessing unless it was always there.
      const isFair = most > OPTIONS || found.some(([shaded, parts]) => 2 * shaded === parts);
      const options = found.map((each) => each.join("/"));
      if (isFair && options.includes(fractionAt(item).join("/"))) return shuffled(options, random);
    }
  },
  show: () => ({ input: "choice" }),
  mark: (_, item, given) => ({ given, right: given === fractionAt(item).join("/") }),
};

/** Counting the plain parts, setting the shaded against the plain, or counting one out. No two are equal in value. */
function confusedWith(first: Fraction, most: number, random: Random): Fraction[] {
  const found: Fraction[] = [];
  for (let [shaded, parts] = first; found.length < OPTIONS; ) {
    for (const top of shuffled([shaded, parts - shaded], random)) {
      const isNew = found.every(([above, below]) => above * parts !== top * below);
      if (isNew && top > 0 && top < parts && parts <= most) found.push([top, parts]);
    }
    [shaded, parts] = found[random(found.length)] as Fraction;
    const [mistake, slip] = [random(3), random(2) ? 1 : -1];
    if (mistake === 0) shaded += slip;
    else parts += mistake === 1 ? slip : -shaded;
  }
  return found.slice(0, OPTIONS);
}
