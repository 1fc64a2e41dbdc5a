import type { Pace } from "../../../shared/game/beats.ts";
import type { PresetId } from "../../../shared/game/rules.ts";
import type { DieStyle } from "../../../shared/room/looks.ts";

const presets: Record<PresetId, string> = { classic: "Classic", sixToStart: "Six to start", pickADie: "Pick a die" };
const paces: Record<Pace, string> = { calm: "Calm", normal: "Normal", fast: "Fast", instant: "Instant" };
const dice: Record<DieStyle, string> = {
  pips: "Dots",
  numerals: "Numbers",
  paws: "Paws",
  gems: "Gems",
  stars: "Stars",
};

export const setup = {
  title: "Set up a game",
  rules: "Rules",
  presets,
  players: "Players",
  howMany: "How many players",
  seat: (number: number): string => `Player ${number}`,
  nameOf: (number: number): string => `Name of player ${number}`,
  kinds: { human: "On this device", open: "On another device", computer: "Computer" },
  character: "Choose a character",
  changeCharacter: (character: string): string => `${character}: change character`,
  board: "Board",
  die: "Die",
  dice,
  pace: "Pace",
  paces,
  more: "House rules and more",
  level: "When the computer picks",
  levels: { simple: "It takes the bigger die", clever: "It thinks ahead" },
  voice: "Say turns and count aloud",
  noVoice: "This device has no offline voice for this language.",
  counting: "Counting: tap the square you land on",
  listed: "Show this room on the home screen",
  autoRoll: "Play for someone who is away",
  turnTimer: "Time for each turn",
  noTimer: "No limit",
  seconds: (count: number): string => `${count} s`,
  minutes: (count: number): string => (count === 1 ? "About 1 minute" : `About ${count} minutes`),
  start: "Start",
  startInviting: "Start inviting",
};

export const rules = {
  howToPlay: "How to play",
  house: "House rules",
  start: "Getting going",
  starts: { free: "At once", six: "With a 6", "one-or-six": "With a 1 or 6" },
  finish: "The last square",
  finishes: { exact: "Exact roll", bounce: "Bounce back", past: "Any roll" },
  sixRollsAgain: "A 6 rolls again",
  threeSixes: "A third 6 ends the turn",
  bump: "Land on someone to send them back",
  pick: "Roll two dice and pick one",
  pictures: {
    roll: "Roll, and hop that many squares.",
    pickADie: "Roll two dice, and pick the one you like.",
    ladder: "Land at a ladder's foot: climb up!",
    snake: "Land on a snake's head: slide down!",
    sixToStart: "You need a 6 to get going.",
    oneOrSix: "You need a 1 or a 6 to get going.",
    sixAgain: "A 6 rolls again.",
    threeSixes: "A third 6 in a row ends your turn.",
    bump: "Land on someone, and they go back to the start.",
    exact: "Land exactly on the last square to win.",
    bounce: "Land exactly on the last square to win. Too far bounces back.",
    past: "Reach or pass the last square to win.",
  },
};
