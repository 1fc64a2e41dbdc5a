import type { Random } from "../../game/random.ts";
import { afterAnswer, deal, newDeck } from "../../questions/deck.ts";
import type { Deck, Quiz } from "../../questions/question.ts";
import type { QuestionSource } from "../../questions/sources.ts";
import type { CommandOf } from "../../room/commands.ts";
import { accept, type Result, refuse } from "../../room/result.ts";
import type { Room } from "../../room/room.ts";
import { type CommandContext, freshWait, type Outcome } from "./context.ts";

/** Changes the quiz, if `id` names its question and that is at one of `steps`. */
function change(
  context: CommandContext,
  id: string,
  steps: Quiz["step"][],
  next: (quiz: Quiz, item: number) => Quiz,
): Result<Outcome> {
  const { quiz, phase } = context.room;
  if (quiz?.deck.question?.id !== id || !steps.includes(quiz.step)) return refuse("stale");
  if (phase !== "playing") return refuse(phase === "paused" ? "paused" : "not-playing");
  return accept({ room: { quiz: next(quiz, quiz.deck.question.item) }, presence: freshWait(context) });
}

export function reveal(context: CommandContext, { id }: CommandOf<"reveal">): Result<Outcome> {
  return change(context, id, ["asked", "revealed"], (quiz) => ({ ...quiz, step: "revealed" }));
}

export function skip(context: CommandContext, { id }: CommandOf<"skip">): Result<Outcome> {
  return change(context, id, ["asked", "revealed"], () => nextQuestion(context.room, context.random));
}

/** Until the round's first roll, a second marking replaces the first. */
export function mark(context: CommandContext, { id, right }: CommandOf<"mark">): Result<Outcome> {
  const { seats } = context.room;
  if (right.some((seat) => !seats[seat])) return refuse("no-such-seat");
  return change(context, id, ["asked", "revealed", "marked"], ({ deck, step, marks }, item) => ({
    deck,
    step: "marked",
    marks: [...(step === "marked" ? marks.slice(0, -1) : marks), [item, [...new Set(right)].sort()]],
  }));
}

export function awaitsMarking({ quiz }: Room): boolean {
  return quiz?.step === "asked" || quiz?.step === "revealed";
}

/** The teams that were right in this round. */
export function rightTeams(room: Room): number[] {
  return (!awaitsMarking(room) && room.quiz?.marks[room.quiz.marks.length - 1]?.[1]) || [];
}

/** The round's first roll settles its marks. */
export function beforeTeamThrows(room: Room): Pick<Room, "twoDice" | "quiz"> | undefined {
  const { quiz, game } = room;
  if (!quiz) return undefined;
  return {
    twoDice: rightTeams(room).includes(game.turn),
    quiz: quiz.step === "rolled" ? quiz : { ...quiz, step: "rolled" },
  };
}

/** A question that most teams missed will come back, like one that a person missed. */
function deckAfterRound(room: Room, deck: Deck): Deck {
  if (!deck.question || awaitsMarking(room)) return deck;
  const right = 2 * rightTeams(room).length >= room.seats.length;
  return { ...afterAnswer(deck, { item: deck.question.item, given: "", right }), answers: [] };
}

export function nextQuestion(room: Room, random: Random): Quiz {
  const deck = room.quiz ? deckAfterRound(room, room.quiz.deck) : newDeck(random);
  const source = room.settings.questions as QuestionSource;
  return { deck: deal(deck, source, random), step: "asked", marks: room.quiz?.marks ?? [] };
}
