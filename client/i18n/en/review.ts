/** `before` and `after` are chances to win, such as "71%". */
export const story = {
  chart: "Chances to win, roll by roll",
  turningPoint: "Turning point",
  snake: (square: number, name: string, before: string, after: string): string =>
    `The snake on ${square} took ${name} from ${before} to ${after}.`,
  ladder: (square: number, name: string, before: string, after: string): string =>
    `The ladder on ${square} took ${name} from ${before} to ${after}.`,
  bump: (others: string, name: string, before: string, after: string): string =>
    `Bumping ${others} took ${name} from ${before} to ${after}.`,
  roll: (die: number, name: string, before: string, after: string): string =>
    `A roll of ${die} took ${name} from ${before} to ${after}.`,
  working: "Working out the chances…",
  replay: "Replay",
  earlier: "One roll back",
  later: "One roll on",
  place: (roll: number, rolls: number): string => `Roll ${roll} of ${rolls}`,
  beginning: "Everyone is at the start.",
};

export const fairness = {
  rolls: (count: number): string => (count === 1 ? "1 roll" : `${count} rolls`),
  times: (face: number, count: number): string => `Rolls of ${face}: ${count}`,
  together: (count: number): string => `All ${count} rolls together`,
  tooFew: (needed: number): string => `Too few rolls to tell. It takes at least ${needed}.`,
  verdicts: { usual: "Nothing unusual.", unusual: "Unusual, but it happens.", rare: "Very unusual!" },
  asUneven: (percent: string): string => `Fair dice are at least this uneven ${percent} of the time.`,
  smallSample:
    "The dashed line is an even share. One game has few rolls, so uneven bars are normal, and a slightly unfair die would not show.",
  bothDice: "Both dice count, picked or not.",
  everyRoll: "Every roll",
  notPicked: (die: number): string => `The other die was ${die}.`,
};
