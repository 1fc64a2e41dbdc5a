/** The files of phrases that are fetched only with the screens that use them. English sets the shape of each. */
export interface Areas {
  editor: typeof import("./en/editor.ts");
  ending: typeof import("./en/ending.ts");
  everything: typeof import("./en/everything.ts");
  game: typeof import("./en/game.ts");
  installing: typeof import("./en/installing.ts");
  lesson: typeof import("./en/lesson.ts");
  operator: typeof import("./en/operator.ts");
  party: typeof import("./en/party.ts");
  pupil: typeof import("./en/pupil.ts");
  questions: typeof import("./en/questions.ts");
  review: typeof import("./en/review.ts");
  sets: typeof import("./en/sets.ts");
  teams: typeof import("./en/teams.ts");
}
