import { destination } from "../../../../shared/game/board.ts";
import type { Card } from "../../../../shared/game/cards.ts";
import type { CardPlay, Effect, PartyGame, Played } from "../../../../shared/game/game.ts";
import { FACES } from "../../../../shared/game/random.ts";
import { ANY_DRAW, slipFrom } from "../../../../shared/party/landing.ts";
import type { Course } from "../../../../shared/party/outlook.ts";
import { playCard, playDie, playsOf } from "../../../../shared/party/play.ts";
import type { Target } from "../../../board/board.tsx";

/** One way to play a card, and where the piece that it moves would land and then come to rest. */
export interface Prospect {
  play: CardPlay;
  landed: number;
  to: number;
  /** The last thing that would befall the piece on its way. */
  twist?: Effect["kind"];
}

function outcome({ game, move }: Played, seat: number): Omit<Prospect, "play"> {
  const effects = move.effects?.filter(({ kind }) => kind !== "draw") ?? [];
  const landed = (move.card === "nudge" ? effects[0]?.to : move.landed) ?? 0;
  return { landed, to: game.squares[seat] ?? 0, twist: effects[effects.length - 1]?.kind };
}

export function prospectsOf(course: Course, game: PartyGame, card: Card): Prospect[] {
  const { board } = course;
  return playsOf(course, game, card).map((play) =>
    play.square
      ? { play, landed: play.square, to: destination(board, slipFrom(board, play.square)), twist: "slip" }
      : { play, ...outcome(playCard(course, game, play, ANY_DRAW), play.target ?? game.turn) },
  );
}

function marks({ landed, to }: Omit<Prospect, "play">, label: string, isChosen = false): Target[] {
  const end: Target = { square: to, label, tone: isChosen ? "hint" : "choice" };
  return landed === to ? [end] : [{ square: landed, label, tone: "choice" }, end];
}

/** The squares to ring for a card: where it could lead or, for a shield, the snakes that lie ahead. */
export function targetsOf(course: Course, game: PartyGame, card: Card, ways: Prospect[], chosen?: Prospect): Target[] {
  const here = game.squares[game.turn] ?? 0;
  const targets: Record<Card, () => Target[]> = {
    step: () => ways.flatMap((way) => marks(way, String(way.play.steps), way === chosen)),
    nudge: () => targets.step(),
    two: () => FACES.flatMap((die) => marks(outcome(playDie(course, game, die, ANY_DRAW), game.turn), String(die))),
    shield: () =>
      course.board.snakes.flatMap(([head]) =>
        head > here && head <= here + 2 * course.board.size ? [{ square: head, tone: "choice" }] : [],
      ),
    banana: () => (chosen ? [{ square: chosen.to, tone: "choice" }] : []),
  };
  return targets[card]().filter(
    ({ square, label }, index, all) =>
      square > 0 && all.findIndex((other) => other.square === square && other.label === label) === index,
  );
}
