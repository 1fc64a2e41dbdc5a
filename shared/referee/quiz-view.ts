import { askedOf, copyOf, itemAt } from "../questions/items.ts";
import type { Quiz } from "../questions/question.ts";
import { type Item, MOST_QUESTIONS, type QuestionSource } from "../questions/sources.ts";
import { policyOf } from "../room/policy.ts";
import { isUnderWay, type Room } from "../room/room.ts";
import type { View } from "../room/view.ts";
import { rightTeams } from "./actions/quiz.ts";

/** Only watchers are sent this part of the view, since a list of rooms does not read their sets. */
export function quizView(room: Room): Pick<View, "asked" | "marked"> {
  if (policyOf(room).asks !== "teams") return {};
  const { quiz, settings } = room;
  const [source, question] = [settings.questions, quiz?.deck.question];
  if (!source || !quiz || !question || quiz.step === "rolled" || !isUnderWay(room)) {
    return { asked: null, marked: null };
  }
  const asked = askedOf(source, question);
  if (quiz.step === "asked") return { asked, marked: null };
  const [answer, ...alsoRight] = itemAt(source, question.item).right.filter(
    (text) => asked.options?.includes(text) ?? true,
  );
  const revealed = { ...asked, answer, ...(alsoRight.length > 0 && { alsoRight }) };
  return quiz.step === "revealed"
    ? { asked: revealed, marked: null }
    : { asked: null, marked: { ...revealed, right: rightTeams(room) } };
}

/** Whether a team was right, and has yet to finish its turn in this round. */
export function isOwedTwoDice(room: Room, seat: number): boolean {
  const place = (each: number): number => (each - room.first + room.seats.length) % room.seats.length;
  return isUnderWay(room) && rightTeams(room).includes(seat) && place(seat) >= place(room.game.turn);
}

/** The questions that any team missed, as a set's items. */
export function missedByTeams({ settings, seats }: Room, { marks }: Quiz): Item[] {
  const missed = new Set(marks.flatMap(([item, right]) => (right.length < seats.length ? item : [])));
  return [...missed].slice(0, MOST_QUESTIONS).map((item) => copyOf(settings.questions as QuestionSource, item));
}
