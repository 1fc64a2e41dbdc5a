import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Card } from "../../../../shared/game/cards.ts";
import { type CardPlay, type Dealt, mayPlayCard, type PartyGame } from "../../../../shared/game/game.ts";
import { publicCards } from "../../../../shared/party/record.ts";
import type { Snapshot } from "../../../../shared/room/view.ts";
import type { Target } from "../../../board/board.tsx";
import { random } from "../../../browser/secrets.ts";
import type { OpenRoom } from "../../common/use-room.ts";
import { useMarkSeen } from "../game/missed-moves.tsx";
import type { Turn } from "../game/turn.ts";
import type { Frame } from "../playback/playback.ts";
import { type Prospect, prospectsOf, targetsOf } from "./prospects.ts";

interface ShownCards extends Dealt {
  held: number[];
}

/** What this device knows of the cards, held back to where the screen is, so that a new card gives no snake away. */
function useShownCards({ view, me, moves }: Snapshot, { beat, moves: shown }: Frame): ShownCards {
  const sprungAt = useRef(-1);
  if (beat?.kind === "slip" || beat?.kind === "block") sprungAt.current = shown.length;
  const hasSprung = sprungAt.current === shown.length;

  return useMemo(() => {
    const next = moves[shown.length];
    const { held, shields } = publicCards(view.seats.length, shown);
    if (next?.card) (held[next.seat] as number)--;
    for (const { kind, seat } of (hasSprung && next?.effects) || []) if (kind === "block") shields[seat] = false;

    const lying = (me.bananas ?? []).map((square, index) => ({
      square,
      seat: me.bananaSeats?.[index] ?? me.seats[0] ?? 0,
    }));
    const awaited = moves
      .slice(shown.length + Number(hasSprung))
      .flatMap(({ effects = [] }) =>
        effects.flatMap(({ by = [], from }) => by.map((seat) => ({ seat, square: from }))),
      );
    const hands = held.map((count, seat) => me.cards?.find((hand) => hand.seat === seat)?.cards.slice(0, count) ?? []);
    return { held, shields, hands, bananas: [...lying, ...awaited] };
  }, [me, moves, shown, hasSprung]);
}

export interface HandState {
  shown: ShownCards;
  /** Whose hand is in view. On a shared screen that is only ever the mover's. */
  seat: number | undefined;
  /** The card that is raised, and its place in the hand. */
  raised: { card: Card; place: number } | null;
  /** For a Nudge, the rivals that it can reach, and the one that `options` are about. */
  rivals: number[];
  rival: number | undefined;
  options: Prospect[];
  chosen: Prospect | undefined;
  targets: Target[];
  mayPlay: boolean;
  raise(place: number): void;
  choose(way: Partial<CardPlay>): void;
  tap(square: number): void;
  play(): Promise<void>;
}

/** The hand, and the card that its player is thinking of. They may choose it while others move. */
export function useHand({ snapshot, send }: OpenRoom, frame: Frame, turn: Turn, isDisplay: boolean): HandState {
  const { view, me, moves } = snapshot;
  const { arrived } = frame;
  const shown = useShownCards(snapshot, frame);
  const isShared = isDisplay || me.seats.length > 1 || (view.tv && me.isHost);
  const seat = me.seats.find((each) => !isShared || each === frame.game.turn);
  const [wish, setWish] = useState<(CardPlay & { seat: number; place: number }) | null>(null);
  const markSeen = useMarkSeen(snapshot);
  // A turn that is played, with the card or without it, puts the card down.
  const ownMoves = moves.filter((move) => me.seats.includes(move.seat)).length;
  useEffect(() => setWish(null), [ownMoves, view.dice !== null && view.turn === seat]);

  const raised = wish && wish.seat === seat && shown.hands[seat]?.[wish.place] === wish.card ? wish : null;
  const course = useMemo(() => ({ board: view.board, rules: view.rules }), []);
  const known = { ...shown, bananas: shown.bananas.filter((banana) => banana.seat === seat) };
  const game: PartyGame = { ...frame.game, squares: arrived, turn: seat ?? 0, sixes: 0, dice: null, cards: known };
  const all = useMemo(() => (raised ? prospectsOf(course, game, raised.card) : []), [raised?.card, arrived, shown]);

  const furthestFirst = (one: number, other: number): number => (arrived[other] ?? 0) - (arrived[one] ?? 0);
  const rivals = [...new Set(all.flatMap(({ play }) => play.target ?? []))];
  const rival = rivals.find((each) => each === raised?.target) ?? [...rivals].sort(furthestFirst)[0];
  const options = all.filter(({ play }) => play.target === rival);
  const chosen =
    raised?.card === "banana"
      ? (options.find(({ landed }) => landed >= (raised.square ?? 0)) ?? options[options.length - 1])
      : options.find(({ play }) => play.steps === raised?.steps);
  const mayPlay = turn.canRoll && mayPlayCard(view, moves);

  // Naming the rival keeps a nudge from moving to whoever takes the lead meanwhile.
  const choose = (way: Partial<CardPlay>): void => setWish(raised && { ...raised, target: rival, ...way });

  function raise(place: number): void {
    const card = shown.hands[game.turn]?.[place];
    // A banana begins somewhere ahead of the leading rival, but not always in the same place.
    const square = Math.max(...arrived.map((at, other) => (other === seat ? 0 : (at ?? 0)))) + 1 + random(6);
    setWish(card && raised?.place !== place ? { seat: game.turn, place, card, square } : null);
  }

  function tap(square: number): void {
    const option =
      options.find(({ landed }) => landed === square) ??
      options.find(({ to, play }) => to === square && play.steps !== undefined);
    const target = rivals.find((each) => arrived[each] === square);
    if (option) choose(option.play);
    else if (target !== undefined) choose({ target });
  }

  async function play(): Promise<void> {
    if (!mayPlay || !chosen) return;
    markSeen(view.rollNo + 1);
    await send({ type: "play-card", gameId: view.gameId, rollNo: view.rollNo, ...chosen.play });
  }

  const targets = raised ? targetsOf(course, game, raised.card, options, chosen) : [];
  return { shown, seat, raised, rivals, rival, options, chosen, targets, mayPlay, raise, choose, tap, play };
}
