import type { JSX } from "preact";
import "./art.css";
import { box, oval, Picture, star } from "./drawing.tsx";

const RING = oval(12, 12, 9);
const SPEAKER = "M3 9v6h4l5 4V5L7 9z";
const TRAY = "M4 16v4h16v-4M12 4v11";

const PATHS = {
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M6 6l12 12M18 6 6 18",
  back: "M20 12H4m7-7-7 7 7 7",
  forward: "M4 12h16m-7-7 7 7-7 7",
  check: "m4 13 5 5L20 7",
  plus: "M5 12h14M12 5v14",
  minus: "M5 12h14",
  sound: `${SPEAKER}M16 9q2 3 0 6m3-9q5 6 0 12`,
  mute: `${SPEAKER}M16 9l6 6m0-6-6 6`,
  fullscreen: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  shrink: "M4 9h5V4m6 0v5h5m0 6h-5v5m-6 0v-5H4",
  play: "M7 4v16l13-8z",
  pause: "M6 5h3v14H6zm9 0h3v14h-3z",
  again: "M20 14a8 8 0 1 1-1-6l1 1m0-5v5h-5",
  home: "m3 11 9-8 9 8M5 10v10h5v-6h4v6h5V10",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 6 4 6m10-6h4q0 6-4 6m-5 3v5m-4 0h8",
  help: `${RING}M9.5 9.5c0-3.5 7-3 4.5 1l-2 2.5m0 4h0`,
  chart: "M4 4v16h16M9 16v-4m5 4V6m5 10V9",
  percent: `M19 5 5 19${oval(7, 7, 2.5)}${oval(17, 17, 2.5)}`,
  person: `${oval(12, 8, 4)}M4 21c1-8 15-8 16 0`,
  people: `${oval(9, 8, 3.5)}M2 20c1-7 13-7 14 0m0-15c4 1 4 5 0 6m2 4q4 1 4 5`,
  phone: `${box(12, 12, 12, 20, 3)}M11 18h2`,
  laptop: "M5 15V5h14v10zm0 0-3 4h20l-3-4",
  robot: `${box(12, 14, 16, 12, 3)}M12 8V4h1M9 13v2m6-2v2M1 13v2m22-2v2`,
  tv: `${box(12, 11, 20, 13, 2)}M8 21h8`,
  eye: `M2 12c5-9 15-9 20 0-5 9-15 9-20 0${oval(12, 12, 2.5)}`,
  qr: "M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h2v3h4v3m0-6h0m-6 6h2",
  offline: "M2 9q10-8 20 0M5.5 12.5q6.5-5 13 0M9 16q3-2 6 0M12 20h0M4 3l16 18",
  moon: "M20 14A8.5 8.5 0 1 1 10 4a7 7 0 0 0 10 10",
  star: star(12, 13, 10),
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13m-8 4v5m4-5v5",
  pencil: "m4 20 1-5L16 4l4 4L9 19zM14 6l4 4",
  undo: "M8 4 4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  redo: "m16 4 4 5-4 4m4-4H10a5.5 5.5 0 0 0 0 11h4",
  question: "M3 3h18v15H11l-5 4v-4H3zm6.5 5.5c0-3 6-3 4.5.5l-2 2.5m0 3h0",
  school: "m2 9 10-5 10 5-10 5zm4 2.5V17q6 4 12 0v-5.5M22 9v6",
  flag: "M5 22V3m0 1q4-2 7 0t8 0v10q-5 2-8 0t-7 0",
  save: "M4 4h13l3 3v13H4zm4 0v5h7V4M8 20v-6h8v6",
  power: "M12 3v9M7 6a8 8 0 1 0 10 0",
  baby: `${oval(12, 13, 8.5)}M12 4.5q-3 3 1 3.5m-4 4h0m6 0h0m-5.5 4q2.5 2 5 0`,
  list: "M9 6h12M9 12h12M9 18h12M4 6h0m0 6h0m0 6h0",
  lock: `${box(12, 15, 15, 11, 2)}M8 9V7a4 4 0 0 1 8 0v2m-4 5v2`,
  ladder: "M7 3v18M17 3v18M7 7h10M7 12h10M7 17h10",
  snake: `M4 20h11a3.5 3.5 0 0 0 0-7H9a3.5 3.5 0 0 1 0-7h5${oval(17, 6, 3, 2.5)}`,
  heart: "M12 20C-4 9 8-1 12 8c4-9 16 1 0 12",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 14h10v7H7z",
  download: `${TRAY}m-5-5 5 5 5-5`,
  upload: `${TRAY}M7 9l5-5 5 5`,
  wand: `M3 21l9-9M6 4v3m13 10v3${star(16, 8, 6, 4, 0.4)}`,
  globe: `${RING}${oval(12, 12, 4, 9)}M3 12h18`,
  voice: "M3 4h18v12H11l-5 5v-5H3zm5 5v2m4-3v4m4-3v2",
  hand: "M9 14V4a2 2 0 0 1 4 0v6l6 2q2 4-2 9H9l-5-6q1-3 5 0",
  keyboard: `${box(12, 12, 20, 13, 2)}M6 10h0m4 0h0m4 0h0m4 0h0M8 15h8`,
  grid: `${box(12, 12, 18, 18, 2)}M9 3v18m6-18v18M3 9h18M3 15h18`,
  pin: `M12 22C-3 6 9 3 12 3s15 3 0 19${oval(12, 10, 2)}`,
  clock: `${RING}M12 7v5l3 2`,
  settings: `M3 7h3m6 0h9M3 17h9m6 0h3${oval(9, 7, 3)}${oval(15, 17, 3)}`,
  leave: "M10 4H4v16h6m0-8h11m-4-4 4 4-4 4",
  warning: "M12 3 2 20h20zm0 7v3m0 4h0",
  turtle: "M2 15h15C17 3 3 3 3 15m3 0v3m8-3v3m3-3c8 0 5-9 0-4M7 8l3 4 3-4",
  walk: `${oval(13, 4, 1.5)}M7 12l2-3 3-1 3 4h3m-6-4-1 6 4 3v4m-4-7-4 7`,
  hare: "M9 11C3 0 12-1 11 10h2c-1-11 8-10 2 1 7 4 3 10-3 10S2 15 9 11m1 4h0m4 0h0",
  bolt: "M13 2 4 14h7l-1 8 10-12h-7z",
  die: `${box(12, 12, 18, 18, 4)}M8 8h0m8 0h0m-4 4h0m-4 4h0m8 0h0`,
};

export type IconName = keyof typeof PATHS;

/** These point along the line of writing. */
const DIRECTED: IconName[] = ["back", "forward", "leave", "undo", "redo", "list"];

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <Picture name={DIRECTED.includes(name) ? "icon icon-directed" : "icon"} view="0 0 24 24">
      <path d={PATHS[name]} />
    </Picture>
  );
}
