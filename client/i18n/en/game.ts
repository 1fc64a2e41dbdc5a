export const game = {
  roll: "Roll",
  startTray: "Start",
  menu: "Menu",
  yourTurn: (name: string): string => `Your turn, ${name}`,
  turnOf: (name: string): string => `${name}'s turn`,
  again: (name: string): string => `Again, ${name}!`,
  againFor: (name: string): string => `${name} rolls again`,
  yourTurnTitle: "Your turn!",
  paused: "Paused",
  moments: {
    six: "A six!",
    unlock: "Off you go!",
    locked: "Not yet!",
    overshoot: "Too far!",
    "third-six": "Three sixes!",
    climb: "Up the ladder!",
    slide: "Down the snake!",
    bump: "Bump!",
  },
  pick: (name: string): string => `Pick a die, ${name}`,
  count: "Count",
  tapSquare: (count: number): string => `Count ${count}, and tap that square`,
  nearly: "Nearly! Follow the numbers.",
  square: (square: number): string => `Square ${square}`,
  needs: (oneOrSix: boolean): string => (oneOrSix ? "Needs a 1 or a 6" : "Needs a 6"),
  gamesWon: (count: number): string => `Games won in this room: ${count}`,
  odds: "Chances to win",
  chance: (percent: string): string => `${percent} to win`,
  estimated: "With bumping, the chances are an estimate.",
  bestPlay: "The chances assume the quickest picks.",
  log: "Latest moves",
  noMoves: "The moves will show here.",
  wins: (name: string): string => `${name} wins!`,
  rematch: "Play again",
  newGame: "New game",
  picking: (name: string, one: number, other: number): string => `${name} is picking: ${one} or ${other}`,
  countOn: (count: number, from: number): string => `Count on ${count} from ${from}, and tap that square`,
  answerFirst: (name: string): string => `Answer first, ${name}`,
  minutesLeft: (count: number): string => `${count} min left`,
  lastRound: "Last round",
  matchScore: (score: number, needed: number): string => `Wins in this match: ${score} of ${needed}`,
  noClock: "The chances are for a race to the last square, with no clock.",
  playedFor: (count: number): string =>
    `While you were away, the game rolled for you ${count === 1 ? "once" : `${count} times`}.`,
  tooLong: "This game is too long to go on. New game is in the menu.",
  showBoard: "Show the board",
  hideBoard: "Hide the board",
  waitForHost: "The host can begin another.",
};

/** `rolled` is the beginning of the sentence, from `rolled` or `picked`. */
export const moves = {
  rolled: (name: string, die: number): string => `${name} rolled ${die}`,
  picked: (name: string, die: number): string => `${name} picked ${die}`,
  moved: (rolled: string, to: number): string => `${rolled} and moved to ${to}.`,
  climbed: (rolled: string, from: number, to: number): string => `${rolled} and climbed from ${from} to ${to}.`,
  slid: (rolled: string, from: number, to: number): string => `${rolled} and slid from ${from} to ${to}.`,
  bounced: (rolled: string, to: number): string => `${rolled} and bounced back to ${to}.`,
  overshot: (rolled: string, on: number): string => `${rolled}, too many, and stays on ${on}.`,
  finished: (rolled: string, last: number): string => `${rolled} and reached ${last}!`,
  unlocked: (rolled: string): string => `${rolled} and can set off.`,
  stillLocked: (rolled: string, oneOrSix: boolean): string =>
    `${rolled} and still needs ${oneOrSix ? "a 1 or " : ""}a 6.`,
  thirdSix: (rolled: string): string => `${rolled} a third time, which ends the turn.`,
  bumped: (names: string): string => `${names} went back to the start.`,
};

export const outcomes = {
  stay: "No move",
  unlock: "Set off",
  win: "Win!",
  square: (to: number): string => `To ${to}`,
  ladder: (from: number, to: number): string => `Ladder, ${from} to ${to}`,
  snake: (from: number, to: number): string => `Snake, ${from} to ${to}`,
};

export const access = {
  keys: "Keys",
  space: "Space",
  rollKey: "Roll the die",
  pickKeys: "Pick the first or second die",
  letterKeys: "Use letter keys",
  status: "Ask about the game",
  whereAmI: "Where am I?",
  whereIsEveryone: "Where is everyone?",
  whatIsAhead: "What is ahead?",
  table: "The board as a table",
  locked: (name: string, oneOrSix: boolean): string => `${name} needs ${oneOrSix ? "a 1 or " : ""}a 6 to set off.`,
  atStart: (name: string): string => `${name} is at the start.`,
  onSquare: (name: string, square: number, left: number): string => `${name} is on ${square}, with ${left} to go.`,
  withDie: (die: number, outcome: string): string => `${die}: ${outcome}.`,
  row: (number: number): string => `Row ${number}`,
  ladderTo: (to: number): string => `ladder to ${to}`,
  snakeTo: (to: number): string => `snake to ${to}`,
  finish: "finish",
};

export const tables = {
  /** In the order of `TABLE_ANIMALS`. */
  animals:
    "Tiger,Panda,Dolphin,Giraffe,Penguin,Zebra,Lion,Koala,Peacock,Turtle,Kangaroo,Whale,Butterfly,Cheetah,Parrot,Horse,Eagle,Deer,Squirrel,Swan,Camel,Octopus,Bee,Rhino,Flamingo,Wolf,Seal,Crocodile,Falcon,Yak,Otter,Hedgehog,Llama,Gorilla,Hippo,Shark,Duck,Goat,Ostrich,Crab",
  name: (animal: string): string => `${animal} table`,
};
