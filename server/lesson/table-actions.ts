import { startSquare } from "../../shared/game/advance.ts";
import { FEWEST_SEATS } from "../../shared/game/game.ts";
import type { Lesson, Pupil } from "../../shared/lesson/lesson.ts";
import { pupilsAt } from "../../shared/lesson/seating.ts";
import { animalOf } from "../../shared/lesson/table-animals.ts";
import { type Action, type CommandContext, freshWait } from "../../shared/referee/actions/context.ts";
import { withQuestion, withTopic } from "../../shared/referee/actions/questions.ts";
import { playFor } from "../../shared/referee/actions/turns.ts";
import { accept, refuse } from "../../shared/room/result.ts";
import { freshGame, isUnderWay, type Room } from "../../shared/room/room.ts";
import { type Seat, withChanged, withSeat } from "../../shared/room/seats.ts";
import { sameJson } from "../../shared/room/view.ts";

/** What a table's room knows of its lesson. */
export function tableOf({ code, phase, lastRoundAt }: Lesson, table: number): Room["lesson"] {
  return {
    code,
    animal: animalOf(table),
    phase: phase === "paused" ? phase : lastRoundAt === null ? "playing" : "over",
  };
}

const winsOf = (seats: readonly Seat[]): number => seats.reduce((sum, { wins }) => sum + wins, 0);

export function gamesAt({ seats, formerWins = 0 }: Room): number {
  return formerWins + winsOf(seats);
}

/** Where a pupil's piece stands, by their id. */
export type Piece = [pupil: string, square: Room["game"]["squares"][number]];

export function piecesAt(room: Room): Piece[] {
  if (!isUnderWay(room)) return [];
  return room.seats.flatMap(({ pupil }, seat): Piece[] => (pupil ? [[pupil, room.game.squares[seat] ?? null]] : []));
}

/** Whoever comes from another table brings their piece as far as it had got. */
function gameWith({ seats, game }: Room, pieces: Piece[]): Room["game"] {
  const squareOf = (square: Piece[1], seat: number): Piece[1] => {
    const piece = pieces.find(([pupil]) => pupil === seats[seat]?.pupil);
    return piece ? piece[1] : square;
  };
  return { ...game, squares: game.squares.map(squareOf) };
}

/** Makes a table agree with its lesson. Doing it twice changes nothing, so it is also how a crash is made good. */
export function followLesson(lesson: Lesson, table: number, pieces: Piece[]): Action {
  return (context) => {
    const before = context.room;
    const pupils = pupilsAt(lesson.pupils, table);
    if (pupils.length === 0) return accept({ deleted: true });
    const seated = withSeats(context, seatsFor(before.seats, pupils), pupils);
    const isOver = before.phase === "over";
    const room: Room = {
      ...seated,
      game: isOver ? seated.game : gameWith(seated, [...piecesAt(before), ...pieces]),
      lesson: tableOf(lesson, table),
      formerWins: gamesAt(before) - winsOf(seated.seats),
      phase: isOver ? "over" : lesson.phase === "paused" ? "paused" : "playing",
      lastRound: isOver ? before.lastRound : lesson.lastRoundAt !== null,
    };
    const parts = ["seats", "lesson", "phase", "lastRound"] as const;
    if (parts.every((part) => sameJson(before[part], room[part]))) return accept({});
    const mover = ({ seats, game }: Room): string | undefined => seats[game.turn]?.device;
    const waitBegins = before.lesson?.phase === "paused" || before.phase === "lobby" || mover(before) !== mover(room);
    return accept({ room, presence: waitBegins ? { ...freshWait(context), autoPick: false } : {} });
  };
}

/** One step for whoever's turn it is, to bring a last round to its end. */
export const playOn: Action = (context) =>
  context.room.phase === "playing" && context.room.lastRound ? accept(playFor(context)) : refuse("not-playing");

/** A removed pupil's seat goes to a computer. A newcomer takes a computer's seat if there is one, or else a new one. */
export function seatsFor(before: readonly Seat[], pupils: readonly Pupil[]): Seat[] {
  let seats = [...before];
  for (const [index, { pupil }] of before.entries()) {
    if (pupil && !pupils.some(({ id }) => id === pupil)) seats = withSeat(seats, index, COMPUTER);
  }
  for (const { id, name, named, character, device } of pupils) {
    const own = seats.findIndex(({ pupil }) => pupil === id);
    const index = own >= 0 ? own : seats.findIndex(({ kind }) => kind === "computer");
    const person = { kind: "human", name, named, character, device, pupil: id } as const;
    if (index < 0) seats.push({ ...person, wins: 0 });
    else seats = withChanged(seats, index, own >= 0 ? person : { ...person, wins: 0, level: undefined });
  }
  return withComputerIfAlone(seats);
}

const COMPUTER = { kind: "computer", level: "simple" } as const;

function withComputerIfAlone(seats: Seat[]): Seat[] {
  return seats.length < FEWEST_SEATS ? withSeat([...seats, ...seats], 1, COMPUTER) : seats;
}

/** Gives each seat its pupil's questions and a piece. Computers that are not needed leave before a game's first roll. */
function withSeats({ room, random }: CommandContext, wanted: Seat[], pupils: readonly Pupil[]): Room {
  const { settings, game } = room;
  const seats = wanted.map((seat) => {
    const { topic, misses } = pupils.find(({ id }) => id === seat.pupil) ?? {};
    const isReady = sameJson(seat.topic, topic) && (seat.deck || !misses);
    const changed = isReady ? seat : withTopic({ ...room, phase: "playing" }, seat, topic, random, misses);
    return changed.deck ? changed : withQuestion(room, changed, random);
  });
  const needed = withComputerIfAlone(seats.filter(({ kind }) => kind === "human"));
  if (game.rollNo === 0 && !game.dice && needed.length < seats.length) {
    return { ...room, seats: needed, ...freshGame({ settings, seats: needed }, 0, random) };
  }
  const newPieces = seats.slice(game.squares.length).map(() => startSquare(settings.rules));
  const formerPlayers = [...room.formerPlayers, ...handovers(room, seats)];
  return { ...room, seats, formerPlayers, game: { ...game, squares: [...game.squares, ...newPieces] } };
}

/** Nobody inherits a seat's earlier moves. A removed pupil's name may not be kept, so theirs go to a computer. */
function handovers({ seats, game, formerPlayers }: Room, next: readonly Seat[]): Room["formerPlayers"] {
  return seats.flatMap((was, seat) => {
    if (game.rollNo === 0 || was.pupil === next[seat]?.pupil) return [];
    if (formerPlayers.some((each) => each.seat === seat && each.until === game.rollNo)) return [];
    return [{ seat, until: game.rollNo, player: was.pupil ? (withSeat(seats, seat, COMPUTER)[seat] as Seat) : was }];
  });
}
