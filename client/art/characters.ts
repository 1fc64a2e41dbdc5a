import type { Character } from "../../shared/room/looks.ts";
import { box, CREAM, GOLD, INK, type Mark, oval, pair, RED, SHADE, SHINE, WHITE } from "./drawing.tsx";

export interface Likeness {
  colour: string;
  /** What the outline goes round. */
  shape: Mark[];
  features: Mark[];
  /** The right eye. */
  eye: [x: number, y: number];
  /** How far down the mouth is, unless a beak or a trunk hides it. */
  mouth?: number;
  /** The colour of a face that lights up. */
  glow?: string;
}

const PINK = "#ffb3c7";
const AMBER = "#ff9124";
const STEEL = "#dbe4f0";

// biome-ignore format: one line for each part of a likeness
export const LIKENESSES: Record<Character, Likeness> = {
  fox: {
    colour: "#f5721f", eye: [9.5, 3], mouth: 18,
    shape: [[pair("M0,-13L6,-13Q12,-24 22,-27Q26,-15 22,-4Q24,4 28,9Q18,20 7,24Q3,27 0,27"), "#ff822b"]],
    features: [[pair("M11,-12Q14,-19 20,-22Q22,-15 19,-7z"), "#7a3318"], [pair("M0,13Q4,12 6,9Q14,5 27,9Q18,20 7,24Q3,27 0,27"), CREAM], [oval(0, 13, 3.6, 2.6), INK]],
  },
  frog: {
    colour: "#4cb83e", eye: [13, -11], mouth: 10,
    shape: [[oval(0, 7, 27.5, 17), "#6fd14b"], [pair(oval(13, -11, 10.5)), "#6fd14b"]],
    features: [[pair("M0,13Q12,13 22,17Q13,24 0,24"), "#d9f59b"], [pair(oval(13, -11, 7.3)), WHITE], [pair(oval(3, 2, 1)), INK]],
  },
  rabbit: {
    colour: "#f06ba8", eye: [8, 9], mouth: 18,
    shape: [[pair("M3,-1C-1,-16 4,-28 10,-28C18,-27 18,-13 12,1z"), "#ff9cc6"], [oval(0, 12, 20, 15.5), "#ff9cc6"]],
    features: [[pair("M7,-5C5,-14 7,-23 10,-23C13,-22 13,-13 9,-5z"), CREAM], [oval(0, 19, 8.5, 7), CREAM], [oval(0, 14.5, 2.4, 1.8), "#d6336c"]],
  },
  owl: {
    colour: "#a070f0", eye: [9.5, -4],
    shape: [[pair("M17,0Q28,6 27,20Q19,20 14,14z"), "#7548c9"], [pair("M0,-19Q9,-19 13,-20L23,-26Q23,-18 20,-13C25,4 21,27 0,27"), "#a070f0"]],
    features: [[oval(0, 18, 12, 9), "#dcc8ff"], [pair(oval(9.5, -4, 9.5)), CREAM], [pair("M2,17Q4.5,21 7,17"), "#7548c9", 1.5], ["M-4,3Q0,0 4,3L0,11z", AMBER]],
  },
  cat: {
    colour: "#17b3a6", eye: [9.5, 3], mouth: 15,
    shape: [[pair("M19,9L28,6M19,13L28,16"), INK, 0.1], [pair("M0,-13L7,-13L19,-23Q22,-14 21,-5C27,12 17,23 0,23"), "#3ccfc0"]],
    features: [[pair("M12,-12L18,-17L18,-8z"), PINK], [pair("M0,-11L0,-5M5,-11L4.5,-7"), "#12877e", 2], [oval(0, 15, 9.5, 7.5), CREAM], ["M-3,8h6l-3 4z", "#f0588a"]],
  },
  elephant: {
    colour: "#529cf5", eye: [7.5, -5],
    shape: [[pair("M9,-14C22,-28 31,-14 27,0C25,12 16,13 10,4z"), "#529cf5"], [oval(0, -4, 16, 16.5), "#8cc0ff"], ["M0,6V17Q1,26 10,22", "#8cc0ff", 8.5]],
    features: [[pair("M16,-12C23,-18 26,-9 23,-1Q21,6 16,3Q18,-4 16,-12"), PINK], ["M-2,9h4M-2,13h4M-1,17h3", "#3f7fd1", 1.2]],
  },
  bear: {
    colour: "#c07f45", eye: [9.5, 0], mouth: 15,
    shape: [[pair(oval(17, -15, 9)), "#b9773e"], [oval(0, 4, 24, 21.5), "#b9773e"]],
    features: [[pair(oval(18, -16, 4.6)), "#f5cf9f"], [oval(0, 13, 10.5, 9), "#fbe0b8"], [oval(0, 9, 4.2, 3), INK]],
  },
  chick: {
    colour: "#e0a400", eye: [8, -1],
    shape: [["M0,-16V-25M-1,-16Q-3,-22 -8,-23M1,-16Q3,-22 8,-23", "#ffd83d", 4], [pair("M17,6L28,3Q28,16 16,18z"), "#ffb81f"], [pair("M6,22L7,26L11,26"), AMBER, 3], [pair("M0,-18C14,-18 21,-5 21,7Q20,23 0,23"), "#ffd83d"]],
    features: [[oval(0, 16, 11, 6), SHINE], ["M-6,5Q0,0 6,5Q0,14 -6,5", "#f5721f"], ["M-4,5.5h8", SHADE, 1]],
  },
  robot: {
    colour: "#8497bd", eye: [8.5, 3], mouth: 10, glow: "#7df3ff",
    shape: [["M0,-12V-22", STEEL, 2.5], [oval(0, -23, 4.2), RED], [box(0, 6, 55, 14, 3), GOLD], [box(0, 6, 44, 38, 7), "#a9badb"]],
    features: [[box(0, 6, 35, 25, 6), INK], ["M-15,-10h9", SHINE, 2], ["M-6,22h0M0,22h0M6,22h0", WHITE, 2.4]],
  },
  bolt: {
    colour: "#f5575c", eye: [8, 7], mouth: 13, glow: "#ffe066",
    shape: [["M-2,-9L0,-17H-6L3,-28L2,-21H8L3,-9z", GOLD], [pair("M0,-11L14,-11L27,8L15,26L0,26"), "#f5575c"]],
    features: [[box(0, 9, 35, 21, 10), INK], ["M-11,-6h9", SHINE, 2], [pair(oval(22, 8, 1.6)), CREAM]],
  },
  gizmo: {
    colour: "#93ad14", eye: [7.5, 3], mouth: 9, glow: "#d5ff7a",
    shape: [[pair("M9,-10L18,-22"), STEEL, 2.2], [pair(oval(19, -22, 4.2)), "#ff7ac0"], [pair("M0,-15C15,-15 22,-4 22,18L0,18"), "#bcd92e"], [box(0, 21, 52, 9, 4.5), STEEL]],
    features: [[oval(0, 4.5, 16.5, 11), INK], ["M-10,-9Q-6,-12 -1,-12", SHINE, 2], [pair("M6,21h0M18,21h0"), "#66759a", 4]],
  },
};
