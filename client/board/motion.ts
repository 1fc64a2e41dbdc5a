import type { Beat } from "../../shared/game/beats.ts";
import { between, distance, rungGaps, sample, spanOf, spineAt } from "../art/geometry.ts";
import type { Place } from "./places.ts";

/** A piece at one instant. `turn` is in degrees; `squash` flattens it on to its feet, or stretches it if negative. */
interface Pose extends Place {
  turn?: number;
  squash?: number;
}

/** A pose for every share of a beat, from 0 to 1. */
type Motion = (share: number) => Pose;

export function transformOf({ x, y, scale, turn = 0, squash = 0 }: Pose): string {
  const top = y - 0.5 + (squash * scale) / 2;
  return `translate(${(x - 0.5) * 100}%,${top * 100}%) rotate(${turn}deg) scale(${scale * (1 + squash)},${scale * (1 - squash)})`;
}

/** Sampled about once a frame, so that the compositor can play it with no script. */
export function keyframes(motion: Motion, ms: number): { transform: string }[] {
  return sample(Math.max(12, Math.ceil(ms / 20)), (share) => ({ transform: transformOf(motion(share)) }));
}

/** How far `share` is through the part of a beat from `start` to `end`. */
function phase(share: number, start: number, end: number): number {
  return Math.min(1, Math.max(0, (share - start) / (end - start)));
}

const arch = (share: number): number => Math.sin(Math.PI * share);
const ease = (share: number): number => (1 - Math.cos(Math.PI * share)) / 2;

function blend(a: Place, b: Place, share: number): Place {
  return { ...between(a, b, share), scale: a.scale + (b.scale - a.scale) * share };
}

function leap(from: Place, to: Place, height: number, spin = 0): Motion {
  return (share) => {
    const flight = phase(share, 0.08, 0.76);
    const { x, y, scale } = blend(from, to, flight);
    const lift = arch(flight);
    return {
      x,
      y: y - height * lift,
      scale: scale * (1 + 0.18 * lift),
      turn: Math.sign(to.x - from.x) * 9 * lift + spin * ease(flight),
      squash: 0.1 * arch(phase(share, 0, 0.12)) - 0.08 * lift + 0.2 * arch(phase(share, 0.74, 1)),
    };
  };
}

/** Joins a route from one place, and leaves it for another with a bump. */
function along(from: Place, to: Place, start: number, route: Motion): Motion {
  return (share) => {
    const pose = route(phase(share, start, 0.86));
    const joined = ease(phase(share, 0, start));
    const left = ease(phase(share, 0.84, 0.94));
    return {
      ...blend(blend(from, pose, joined), to, left),
      turn: (pose.turn ?? 0) * joined * (1 - left),
      squash: 0.2 * arch(phase(share, 0.88, 1)),
    };
  };
}

function shake(place: Place, degrees: number): Motion {
  return (share) => {
    const swing = arch(share * 6) * (1 - share);
    return { ...place, x: place.x + swing * place.scale * 0.12, turn: swing * degrees };
  };
}

/** A piece that makes room for another, or has its square to itself again. */
export function shuffle(from: Place, to: Place): Motion {
  return (share) => blend(from, to, ease(share));
}

/** What a beat does to its own piece, if anything. */
export function motionOf(size: number, beat: Beat, from: Place, to: Place): Motion | undefined {
  switch (beat.kind) {
    case "hop":
      return leap(from, to, 0.36 + 0.06 * distance(from, to));
    case "bump":
      return leap(from, to, 1.4, -720);
    case "unlock":
      return leap(from, to, to.scale * 0.6);
    case "climb": {
      const span = spanOf(size, beat.from, beat.to);
      // Two or three rungs at a time on a long ladder, or the steps would blur.
      const steps = Math.min(rungGaps(span), Math.max(3, Math.round(beat.ms / 140)));
      return along(from, to, 0.1, (share) => {
        const step = Math.floor(share * steps);
        const climbed = (step + ease(phase(share * steps - step, 0, 0.8))) / steps;
        return { ...between(span.from, span.to, climbed), scale: 0.82, turn: 11 * arch(share * steps) };
      });
    }
    case "slide": {
      const span = spanOf(size, beat.from, beat.to);
      return along(from, to, 0.3, (share) => {
        const slid = ease(share);
        const here = spineAt(span, slid);
        const next = spineAt(span, slid + 0.01);
        // Swallowed whole, it shows again behind the head.
        const scale = 0.75 * ease(phase(share, 0.1, 0.4));
        return { ...here, scale, turn: (-38 * (next.x - here.x)) / distance(here, next) };
      });
    }
    case "locked":
      return shake(to, 6);
    case "overshoot":
    case "third-six":
      return shake(to, 20);
    default:
      return undefined;
  }
}
