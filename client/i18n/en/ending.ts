export const ending = {
  champion: (name: string): string => `${name} wins the match!`,
  furthest: "Furthest along after the last round",
  place: (place: number): string => `Place ${place}`,
  nextGame: "Next game",
  askEndMatch: "End this match?",
  endMatchHint: "Nobody wins it. Its finished games stay in the records.",
  beginsAgain: "The next game begins by itself.",
  waitFor: (name: string): string => `${name} can begin another.`,
  board: "Final board",
  answers: "My answers",
  report: "Report",
};

export const awards = {
  climb: "Longest climb",
  slide: "Bravest slider",
  comeback: "Biggest comeback",
  sixes: "Most sixes",
  bumps: "Most bumps",
  leader: "Longest in the lead",
  ladders: "Ladder finder",
  snakes: "Snake rider",
  explorer: "Explorer",
  dodger: "Snake dodger",
  roller: "Keen roller",
  patient: "Patience prize",
  supporter: "Good company",
  sport: "Good sport",
};

/** What earned each award. */
export const feats = {
  climb: (count: number): string => `Up ${count} ${count === 1 ? "square" : "squares"}`,
  slide: (count: number): string => `Down ${count} ${count === 1 ? "square" : "squares"}`,
  comeback: (count: number): string => `From ${count} behind to the lead`,
  sixes: (count: number): string => `${count} ${count === 1 ? "six" : "sixes"}`,
  bumps: (count: number): string => `${count} ${count === 1 ? "bump" : "bumps"}`,
  leader: (count: number): string => `Ahead for ${count} ${count === 1 ? "roll" : "rolls"}`,
  ladders: (count: number): string => `Climbed ${count} ${count === 1 ? "ladder" : "ladders"}`,
  snakes: (count: number): string => `Rode ${count} ${count === 1 ? "snake" : "snakes"}`,
  explorer: (square: number): string => `Reached square ${square}`,
  dodger: "Not one snake",
  roller: (count: number): string => `Made ${count} ${count === 1 ? "roll" : "rolls"}`,
  patient: (count: number): string => `Waited through ${count} ${count === 1 ? "roll" : "rolls"}`,
  supporter: (count: number): string => `There for ${count} ${count === 1 ? "roll" : "rolls"} by the others`,
  sport: "There at the finish",
};
