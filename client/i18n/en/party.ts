const times = (count: number, one: string): string => `${count} ${one}${count === 1 ? "" : "s"}`;

export const cards = {
  names: { step: "Step", two: "Two dice", shield: "Shield", nudge: "Nudge", banana: "Banana" },
  hints: {
    step: "Move 1, 2 or 3, in place of rolling.",
    two: "Roll two dice, and pick one.",
    shield: "It stops one snake, nudge or banana.",
    nudge: "Move a rival back 1, 2 or 3.",
    banana: "Hide it. A rival there slips back a row.",
  },
  rule: "Play one card before you roll. A 1, a 2, a snake or a banana earns another, up to three.",
  hand: "Your cards",
  play: "Play card",
  noUse: "This card is no use just now.",
  howFar: "How far",
  whom: "Which rival",
  earlier: "An earlier square",
  later: "A later square",
  slip: (from: number, to: number): string => `From ${from} to ${to}`,
  held: (count: number): string => `Cards: ${count}.`,
  shielded: "Shielded",
  plays: (name: string, card: string): string => `${name} plays ${card}!`,
  place: (move: number, moves: number): string => `Move ${move} of ${moves}`,
  moments: {
    nudge: (name: string): string => `Back you go, ${name}!`,
    slip: (name: string): string => `Whoops, ${name}!`,
    block: (name: string): string => `${name} is safe!`,
    draw: (name: string): string => `A card for ${name}`,
  },
};

/** `step` begins a sentence, as `moves.rolled` does. */
export const cardMoves = {
  step: (name: string, steps: number): string => `${name} played a Step of ${steps}`,
  two: (name: string): string => `${name} played Two dice.`,
  shield: (name: string): string => `${name} put up a shield.`,
  banana: (name: string): string => `${name} hid a banana.`,
  nudge: (name: string, rival: string, from: number, to: number): string =>
    `${name} nudged ${rival} from ${from} to ${to}.`,
  slip: (name: string, owners: string, from: number, to: number): string =>
    `${name} slipped from ${from} to ${to} on a banana hidden by ${owners}.`,
  climb: (name: string, from: number, to: number): string => `${name} climbed from ${from} to ${to}.`,
  slide: (name: string, from: number, to: number): string => `${name} slid from ${from} to ${to}.`,
  draw: (name: string): string => `${name} drew a card.`,
  blockedSnake: (name: string): string => `${name}'s shield stopped the snake.`,
  blockedNudge: (name: string, rival: string): string => `${name}'s shield stopped a nudge from ${rival}.`,
  blockedBanana: (name: string, owners: string): string => `${name}'s shield stopped a banana hidden by ${owners}.`,
};

export const cardAwards = { banana: "Top banana", nudge: "Chief nudger", shield: "Best guarded", cards: "Card sharp" };

export const cardFeats = {
  banana: (count: number): string => `Caused ${times(count, "slip")}`,
  nudge: (count: number): string => times(count, "nudge"),
  shield: (count: number): string => `${times(count, "save")} by a shield`,
  cards: (count: number): string => `Played ${times(count, "card")}`,
  leader: (count: number): string => `Ahead for ${times(count, "move")}`,
  roller: (count: number): string => `Made ${times(count, "move")}`,
  patient: (count: number): string => `Waited through ${times(count, "move")}`,
  supporter: (count: number): string => `There for ${times(count, "move")} by the others`,
};
