import { type Beat, beats, type Pace, tumbleMs, walk } from "../../../../shared/game/beats.ts";
import { afterMove, type Game, history, type Move, withPiece } from "../../../../shared/game/game.ts";
import type { Clock } from "../../../../shared/referee/clock.ts";
import type { Snapshot } from "../../../../shared/room/view.ts";
import { type Observable, observable } from "../../../browser/observable.ts";

/** The game as the screen shows it, which trails the game as it is. */
export interface Frame {
  game: Game;
  /** Where the pieces last came to rest. `game` has them where the present beat will leave them. */
  arrived: Game["squares"];
  /** The moves that have been shown to the end. */
  moves: readonly Move[];
  beat: Beat | null;
  /** The last die that was revealed. */
  face: number;
  /** A move that waits for the child to count it out. */
  counting: Move | null;
}

/** How this device wants moves shown, just now. */
export interface PlaybackOptions {
  hidden: boolean;
  reducedMotion: boolean;
  /** The seats whose pieces wait to be counted on this device. */
  counting: readonly number[];
  /** The seats whose pieces hop slowly enough for a voice to count. */
  spoken: readonly number[];
}

/** The move that a child has yet to count. It is kept on the device, to outlast a reload. */
type Uncounted = { gameId: string; index: number } | null;

const MOST_BEHIND = 6;
/** Three computers may each throw sixes while a child counts. */
const MOST_BEHIND_A_CHILD = 16;
const HURRY = 0.35;
const SPOKEN_HOP_MS = 600;

function stillFrame({ view, moves }: Snapshot): Frame {
  const { squares, turn, rollNo, winner, sixes, dice } = view;
  const face = moves.filter(({ card }) => !card).pop()?.die ?? 6;
  return {
    game: { squares, turn, rollNo, winner, sixes, dice },
    arrived: squares,
    moves,
    beat: null,
    face,
    counting: null,
  };
}

/** Shows one game's moves, beat by beat. It only ever trails the Referee, and so holds nobody up. */
export class Playback {
  readonly frame: Observable<Frame>;
  private cancel = (): void => {};
  private afterCount = (): void => {};
  /** Moves before this one are shown without being counted. */
  private countsFrom = 0;

  constructor(
    private room: Snapshot,
    private readonly clock: Clock,
    private readonly options: () => PlaybackOptions,
    private readonly uncounted: Observable<Uncounted>,
  ) {
    this.frame = observable(stillFrame(room));
    this.rewind();
  }

  follow(room: Snapshot): void {
    this.room = room;
    const { beat, counting } = this.frame.get();
    const options = this.options();
    const limit = options.counting.length > 0 ? MOST_BEHIND_A_CHILD : room.view.pace === "instant" ? 0 : MOST_BEHIND;
    const isCountOff = counting && !options.counting.includes(counting.seat);
    if (options.hidden || this.behind() < 0 || this.behind() > limit || isCountOff) {
      this.stop();
      this.frame.set(stillFrame(room));
    } else if (counting && this.isOvertaken()) this.afterCount();
    else if (!beat && !counting) {
      this.rewind();
      this.next();
    }
  }

  /** The child has found the square. */
  counted(): void {
    if (!this.frame.get().counting) return;
    this.uncounted.set(null);
    this.afterCount();
  }

  stop(): void {
    this.cancel();
  }

  private behind(): number {
    return this.room.moves.length - this.frame.get().moves.length;
  }

  private pace(): Pace {
    const { pace } = this.room.view;
    return this.options().reducedMotion && pace !== "instant" ? "fast" : pace;
  }

  /** Goes back to a count that a reload or a locked phone cut short, unless the game has played on for this device. */
  private rewind(): void {
    const { view, moves, me } = this.room;
    const owed = this.uncounted.get();
    if (!owed || owed.gameId !== view.gameId) return;
    const [move, ...later] = moves.slice(owed.index);
    if (!move || !this.options().counting.includes(move.seat) || later.length >= MOST_BEHIND_A_CHILD) return;
    if (later.some(({ seat }) => me.seats.includes(seat))) return;
    const game = history(view.rules, view, moves)[owed.index] as Game;
    this.show({ game, arrived: game.squares, moves: moves.slice(0, owed.index) });
  }

  private next(): void {
    const { view, moves } = this.room;
    const shown = this.frame.get();
    const move = moves[shown.moves.length];
    const finish = (game: Game, done: readonly Move[]) => (): void => {
      this.show({ game, moves: done, beat: null });
      this.next();
    };
    if (move) {
      // A pupil from another table may move before their piece has been shown.
      if (shown.game.squares[move.seat] !== move.from) this.show({ game: withPiece(shown.game, move.seat, move.from) });
      if (this.isCounted(move)) this.uncounted.set({ gameId: view.gameId, index: shown.moves.length });
      const after = afterMove(view.rules, shown.game, move, moves[shown.moves.length + 1] ?? view);
      this.run(beats({ ...view, pace: this.pace() }, move), finish(after, [...shown.moves, move]), move);
    } else if (view.dice && !shown.game.dice) {
      const tumble: Beat = { kind: "tumble", seat: view.turn, ms: tumbleMs(this.pace()) };
      this.run([tumble], finish({ ...shown.game, dice: view.dice }, shown.moves));
    } else if (view.squares.some((square, seat) => square !== shown.game.squares[seat])) {
      // A pupil from another table brings their piece with no move.
      this.frame.set(stillFrame(this.room));
    }
  }

  private run([beat, ...rest]: Beat[], then: () => void, move?: Move): void {
    if (!beat) {
      then();
      return;
    }
    const { game, face } = this.frame.get();
    const squares = game.squares.map((square, seat) => (seat === beat.seat ? squareAfter(beat, square) : square));
    const ms = this.lengthOf(beat);
    const proceed = (): void => this.run(rest, then, move);
    const shownFace = beat.kind === "reveal" ? beat.die : face;
    const arrived = beat.kind === "settle" ? squares : this.frame.get().arrived;
    this.show({
      game: { ...game, squares, dice: null },
      arrived,
      beat: { ...beat, ms },
      face: shownFace,
      counting: null,
    });

    this.cancel = this.clock.after(ms, () => {
      if ((beat.kind !== "reveal" && beat.kind !== "card") || !move || !this.isCounted(move)) return proceed();
      this.afterCount = proceed;
      this.show({ beat: null, counting: move });
    });
  }

  private isCounted(move: Move): boolean {
    return this.options().counting.includes(move.seat) && walk(this.room.view, move).length > 0 && !this.isOvertaken();
  }

  /** The game has played on for this device, so the screen follows it and asks for no count until it has caught up. */
  private isOvertaken(): boolean {
    const { moves, me } = this.room;
    const shown = this.frame.get().moves.length;
    if (moves.slice(shown + 1).some(({ seat }) => me.seats.includes(seat))) this.countsFrom = moves.length;
    return shown < this.countsFrom;
  }

  private lengthOf({ kind, seat, ms }: Beat): number {
    const { counting, spoken } = this.options();
    if (kind === "hop" && ms > 0 && spoken.includes(seat)) return Math.max(ms, SPOKEN_HOP_MS);
    return this.behind() > (spoken.length > 0 ? 2 : 1) && counting.length === 0 ? ms * HURRY : ms;
  }

  private show(changes: Partial<Frame>): void {
    this.frame.set({ ...this.frame.get(), ...changes });
  }
}

function squareAfter(beat: Beat, before: number | null): number | null {
  return "to" in beat ? beat.to : beat.kind === "unlock" ? 0 : before;
}
