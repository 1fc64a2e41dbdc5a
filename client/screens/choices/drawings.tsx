import type { JSX } from "preact";
import { phrases } from "../../i18n/i18n.ts";
import "./drawings.css";

const t = phrases("questions");

/** It is drawn in a square from -50 to 50. Its description says what is there, and leaves the reading to the child. */
export interface Drawing {
  name: string;
  description: string;
  lines: JSX.Element;
}

/** The point at this distance from the middle, so many degrees clockwise from the top. */
function pointAt(degrees: number, distance: number): { x: number; y: number } {
  const angle = (degrees * Math.PI) / 180;
  return { x: distance * Math.sin(angle), y: -distance * Math.cos(angle) };
}

function clock(short: number, long: number): Drawing {
  const [hour, fives] = [Math.floor(short / 30), long / 30];
  const place = short % 30 ? t.drawn.between(hour || 12, hour + 1) : t.drawn.pointsAt(hour || 12);
  const lines = (
    <>
      <circle class="clock-face" r="47.5" />
      <circle class="clock-minutes" r="43.5" pathLength={60} />
      {Array.from({ length: 12 }, (_, at) => (
        <g key={at}>
          <path class="clock-hours" d="M0-45v3.5" transform={`rotate(${at * 30})`} />
          <text {...pointAt(at * 30, 34.5)} dy="4">
            {at || 12}
          </text>
        </g>
      ))}
      <path class="clock-long" d="M-1.4 5V-25L0-30 1.4-25V5z" transform={`rotate(${long})`} />
      <path class="clock-short" d="M-2.2 4V-15L0-20.5 2.2-15V4z" transform={`rotate(${short})`} />
      <circle r="2.2" fill="#ffd45c" />
    </>
  );
  return { name: t.drawn.names.clock, description: t.drawn.hands(place, t.drawn.pointsAt(fives || 12)), lines };
}

function slice(at: number, count: number): string {
  const [from, to] = [pointAt((at * 360) / count, 47), pointAt(((at + 1) * 360) / count, 47)];
  return `M0 0L${from.x} ${from.y}A47 47 0 0 1 ${to.x} ${to.y}z`;
}

/** A long bar is folded into two rows, like chocolate, where its parts allow. */
function block(at: number, count: number): string {
  const across = count > 4 && count % 2 === 0 ? count / 2 : count;
  const [width, height] = [96 / across, (64 * across) / count];
  return `M${(at % across) * width - 48} ${Math.floor(at / across) * height - 32}h${width}v${height}h${-width}z`;
}

function shape(name: "circle" | "bar", shaded: boolean[]): Drawing {
  const parts = shaded.map((isShaded) => (isShaded ? t.drawn.part.shaded : t.drawn.part.plain));
  const lines = (
    <g class={`shape shape-${name}`}>
      {shaded.map((isShaded, at) => (
        <path key={at} class={isShaded ? "shaded" : ""} d={(name === "circle" ? slice : block)(at, shaded.length)} />
      ))}
    </g>
  );
  return {
    name: t.drawn.names[name],
    description: t.drawn.parts(t.drawn.names[name], parts.join(t.common.comma)),
    lines,
  };
}

/** What the prompt of a drawn topic stands for. Any other text is no drawing. */
export function drawingOf(prompt: string): Drawing | undefined {
  const [, short, long] = /^◷ (\d+(?:\.5)?)° (\d+)°$/.exec(prompt) ?? [];
  if (short) return clock(Number(short), Number(long));
  if (!/^[◔▥] [■□]{2,12}$/.test(prompt)) return undefined;
  const shaded = [...prompt.slice(2)].map((part) => part === "■");
  return shape(prompt[0] === "◔" ? "circle" : "bar", shaded);
}

export function Drawn({ description, lines }: Drawing): JSX.Element {
  return (
    <svg class="drawing" viewBox="-50 -50 100 100" role="img" aria-label={description}>
      {lines}
    </svg>
  );
}
