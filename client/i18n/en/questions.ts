import type { Topic } from "../../../shared/questions/sources.ts";

export const topics: Record<Topic, string> = {
  dots: "Counting dots",
  bonds: "Number bonds",
  add: "Adding",
  subtract: "Taking away",
  times: "Times tables",
  divide: "Dividing",
  time: "Telling the time",
  fractions: "Fractions",
};

export const questionChoice = {
  hint: "A right answer earns a choice of two dice.",
  kinds: { none: "None", sums: "Sums", set: "My sets" },
  seatKinds: { room: "Like the others", none: "None", sums: "Own sums" },
  topic: "Topic",
  upTo: "Numbers up to",
  total: "Pairs that make",
  tables: "Which tables",
  divisors: "Divide by",
  whichSet: "Which set",
  noSets: "Bring your questions from a spreadsheet, Kahoot, Blooket, Gimkit, Quizizz, Quizlet or Anki.",
  addSet: "Add a set",
  needsSet: "Choose or add a set of questions first.",
  unnamed: "My questions",
  count: (count: number): string => (count === 1 ? "1 question" : `${count} questions`),
  rangeName: (topic: string, most: number): string => `${topic} to ${most}`,
};

export const question = {
  title: (name: string): string => `Question for ${name}`,
  howMany: "How many dots?",
  dot: "dot",
  spoken: {
    add: (one: string, other: string): string => `What is ${one} plus ${other}?`,
    subtract: (one: string, other: string): string => `What is ${one} take away ${other}?`,
    times: (one: string, other: string): string => `What is ${one} times ${other}?`,
    divide: (one: string, other: string): string => `What is ${one} divided by ${other}?`,
    bonds: (part: string, total: string): string => `${part} plus what makes ${total}?`,
  },
  picture: "Picture",
  enlarge: "Enlarge",
  readAloud: "Read aloud",
  yourAnswer: "Your answer",
  erase: "Rub out",
  check: "Check",
  right: "Right!",
  twoDice: "You get two dice to choose from.",
  wrong: "Not quite.",
  oneDie: "You still get one die.",
  answerIs: "The answer is",
  goOn: "Go on",
};

export const drawn = {
  step: "Times to ask",
  steps: { 60: "O’clock", 30: "Half hours", 15: "Quarter hours", 5: "Five minutes" },
  upTo: "Parts up to",
  rangeName: (most: number): string => `Fractions, up to ${most} parts`,
  time: "What time is it?",
  fractions: "What fraction is shaded?",
  names: { clock: "Clock", circle: "Circle", bar: "Bar" },
  pointsAt: (number: number): string => `points to ${number}`,
  between: (one: number, next: number): string => `is between ${one} and ${next}`,
  hands: (short: string, long: string): string => `The short hand ${short}. The long hand ${long}.`,
  parts: (shape: string, parts: string): string => `${shape} in equal parts: ${parts}.`,
  part: { shaded: "shaded", plain: "white" },
};

export const practice = {
  score: (right: number, asked: number): string => `${right} of ${asked} right`,
  perfect: "Every one right. Well done!",
  revise: "Worth another look",
  learned: "Learned on the way",
  known: "Right first time",
};
