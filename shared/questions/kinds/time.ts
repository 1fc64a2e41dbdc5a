import { type Random, shuffled } from "../../game/random.ts";
import type { Kind } from "../kind.ts";
import type { Sums } from "../sources.ts";

/** The numbers of the dial that the hour and the minutes are read from. */
type Reading = [hour: number, fives: number];

const onDial = (number: number): number => (number + 12) % 12;
const textOf = ([hour, fives]: Reading): string => `${onDial(hour) || 12}:${`${onDial(fives) * 5}`.padStart(2, "0")}`;
const readingAt = (minutes: number): Reading => [Math.floor(minutes / 60), (minutes % 60) / 5];

/** Telling the time. The prompt is the drawing: the angles of the short hand and the long one, as in `◷ 97.5° 90°`. */
export const time: Kind<Extract<Sums, { topic: "time" }>> = {
  fits: (source) => source.kind === "sums" && source.topic === "time",
  count: ({ step }) => (12 * 60) / step,
  itemAt({ topic, step }, item) {
    const minutes = item * step;
    return {
      prompt: `◷ ${minutes / 2}° ${(minutes % 60) * 6}°`,
      right: [textOf(readingAt(minutes))],
      wrong: [],
      topic,
    };
  },
  options: ({ step }, item, random) => shuffled(misreadings(readingAt(item * step), step, random).map(textOf), random),
  show: () => ({ input: "choice" }),
  mark: ({ step }, item, given) => ({ given, right: given === textOf(readingAt(item * step)) }),
};

/**
 * The right reading and three wrong ones: a hand read one number out, the hands swapped, or "past" taken for "to".
 * A mistake is made to a wrong reading as well, so that the right one is not the one that the others resemble.
 */
function misreadings([hour, fives]: Reading, step: number, random: Random): Reading[] {
  const slip = random(2) ? 1 : -1;
  const slipped: Reading = step === 5 && random(2) ? [hour, fives + slip] : [hour + slip, fives];
  const swapped: Reading[] = [[hour, fives], slipped, [fives, hour], [slipped[1], slipped[0]]];
  // On coarser clocks the swapped pair are times that are never asked, which helps a guesser, so they come less often.
  if (random(step === 5 ? 2 : 3) === 0 && new Set(swapped.map(textOf)).size === 4) return swapped;
  const first = hour - random(4);
  if (step === 60) return [0, 1, 2, 3].map((later) => [first + later, 0]);
  const opposite = fives % 6 === 0 ? fives + 6 : -fives;
  return [hour, hour + slip].flatMap((each) => [fives, opposite].map((minutes): Reading => [each, minutes]));
}
