import { type Beat, JUMP_SHARES } from "../../shared/game/beats.ts";
import {
  between,
  distance,
  facing,
  type Point,
  rungGaps,
  type Span,
  sample,
  spanOf,
  spineAt,
} from "../art/geometry.ts";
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

/** A climb or a slide in its three parts. Each begins where the last one ends. */
function jump(buildUp: Motion, route: Motion, landing: Motion): Motion {
  const { setsOff, arrives } = JUMP_SHARES;
  return (share) => {
    if (share < setsOff) return buildUp(phase(share, 0, setsOff));
    return share < arrives ? route(phase(share, setsOff, arrives)) : landing(phase(share, arrives, 1));
  };
}

/** A piece on a ladder or a snake is a little larger, with its feet on the line. */
export const RIDER = { scale: 1.1, lift: 0.24 };
const riding = ({ x, y }: Point): Place => ({ x, y: y - RIDER.lift, scale: RIDER.scale });

/** It gasps and crouches, springs on, climbs hand over hand, and turns a somersault at the top. */
function climb(span: Span, ms: number, from: Place, to: Place): Motion {
  // Two or three rungs at a time on a long ladder, or the steps would blur.
  const steps = Math.min(rungGaps(span), Math.max(3, Math.round(ms / 300)));
  return jump(
    (share) => {
      const spring = phase(share, 0.7, 1);
      const place = blend(from, riding(span.from), ease(spring));
      const squash = 0.26 * arch(phase(share, 0.3, 0.8)) - 0.14 * arch(phase(share, 0, 0.3));
      return { ...place, y: place.y - 0.25 * arch(spring), turn: 0, squash };
    },
    (share) => {
      const step = Math.floor(share * steps);
      const climbed = (step + ease(phase(share * steps - step, 0, 0.8))) / steps;
      return { ...riding(between(span.from, span.to, climbed)), turn: 12 * arch(share * steps) };
    },
    leap(riding(span.to), to, 0.55, 360),
  );
}

/** It starts back from the jaws and trembles, tumbles on, gathers speed down the back, and lands with a wobble. */
function slide(size: number, span: Span, from: Place, to: Place): Motion {
  const ahead = span.from.x + facing(span) * 0.85;
  const aside = {
    x: ahead > 0 && ahead < size ? ahead : 2 * span.from.x - ahead,
    y: span.from.y - 0.1,
    scale: RIDER.scale,
  };
  const top = 0.4 / (distance(span.from, span.to) + 0.4);
  return jump(
    (share) => {
      const [start, tumble] = [phase(share, 0, 0.25), phase(share, 0.75, 1)];
      const place = blend(blend(from, aside, ease(start)), riding(spineAt(span, top)), ease(tumble));
      const trembling = phase(share, 0.25, 0.75);
      return { ...place, y: place.y - 0.3 * (arch(start) + arch(tumble)), turn: 9 * arch(trembling * 6) };
    },
    (share) => {
      const slid = top + (1 - top) * share ** 1.6;
      const [here, next] = [spineAt(span, slid), spineAt(span, slid + 0.01)];
      const lean = Math.min(1, 5 * share, 8 * (1 - share));
      return { ...riding(here), turn: (-40 * lean * (next.x - here.x)) / distance(here, next) };
    },
    (share) => ({
      ...blend(riding(span.to), to, ease(phase(share, 0, 0.2))),
      turn: 16 * arch(4 * phase(share, 0.35, 1)) * (1 - share),
      squash: 0.34 * arch(phase(share, 0.05, 0.5)),
    }),
  );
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
    case "nudge":
      return leap(from, to, 0.2);
    case "slip":
      return jump(shake(from, 40), leap(from, to, 1.1, -720), shake(to, 18));
    case "unlock":
      return leap(from, to, to.scale * 0.6);
    case "climb":
      return climb(spanOf(size, beat.from, beat.to), beat.ms, from, to);
    case "slide":
      return slide(size, spanOf(size, beat.from, beat.to), from, to);
    case "locked":
      return shake(to, 6);
    case "block":
    case "overshoot":
    case "third-six":
      return shake(to, 20);
    default:
      return undefined;
  }
}
