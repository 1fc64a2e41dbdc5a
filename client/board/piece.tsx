import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Beat } from "../../shared/game/beats.ts";
import type { Game } from "../../shared/game/game.ts";
import type { Character } from "../../shared/room/looks.ts";
import { Drawing, Picture } from "../art/drawing.tsx";
import { CROWN, LOCK_BODY, SHACKLE } from "../art/emblems.ts";
import type { Mood } from "../art/portrait.tsx";
import { Standing } from "../art/standing.tsx";
import { prefersReducedMotion } from "../browser/reduced-motion.ts";
import { timesOf } from "./moment.tsx";
import { keyframes, motionOf, shuffle, transformOf } from "./motion.ts";
import { type Place, placeInTray, placeOn } from "./places.ts";
import "./piece.css";

export interface BoardPiece {
  seat: number;
  character: Character;
  /** Null while locked, and 0 in the tray. */
  at: number | null;
  active: boolean;
  won?: boolean | undefined;
  /** Something that it carries. */
  worn?: ComponentChildren;
}

export function piecesOf(seats: readonly { character: Character }[], game: Game): BoardPiece[] {
  return seats.map(({ character }, seat) => ({
    seat,
    character,
    at: game.squares[seat] ?? null,
    active: seat === game.turn && game.winner === null,
    won: seat === game.winner,
  }));
}

interface PieceProps {
  size: number;
  piece: BoardPiece;
  place: Place;
  crowded: boolean;
  beat: Beat | null;
}

const MOODS: Partial<Record<Beat["kind"], Mood>> = {
  climb: "happy",
  unlock: "happy",
  block: "happy",
  slide: "sad",
  nudge: "surprised",
  slip: "surprised",
  bump: "sad",
  locked: "sad",
  overshoot: "sad",
  "third-six": "sad",
};

const SHUFFLE_MS = 180;

export function Piece({ size, piece, place, crowded, beat }: PieceProps): JSX.Element {
  const { seat, character, at, active, won } = piece;
  const element = useRef<HTMLDivElement>(null);
  const shown = useRef({ at, place });
  const own = beat?.seat === seat ? beat : undefined;

  useLayoutEffect(() => {
    if (!beat?.ms || prefersReducedMotion()) return;
    let from = shown.current.place;
    if (own && "from" in own && own.from !== shown.current.at) {
      from = own.from ? placeOn(size, own.from) : placeInTray(size, seat);
    }
    const motion = own && motionOf(size, own, from, place);
    if (!motion && transformOf(from) === transformOf(place)) return;
    const ms = motion ? beat.ms : Math.min(beat.ms, SHUFFLE_MS);
    const animation = element.current?.animate(keyframes(motion ?? shuffle(from, place), ms), ms);
    return () => animation?.cancel();
  }, [beat]);

  useLayoutEffect(() => {
    shown.current = { at, place };
  });

  const mood = won ? "happy" : own && MOODS[own.kind];
  const jumping = own?.kind === "climb" || own?.kind === "slide";
  const figure = useMemo(() => <Standing character={character} mood={mood} />, [character, mood]);
  const surprise = useMemo(() => <Standing character={character} mood="surprised" />, [character]);
  const states = [
    active && "piece-active",
    won && "piece-won",
    crowded && "piece-crowded",
    own && "from" in own && "piece-moving",
    own && `piece-${own.kind}`,
  ];
  return (
    <div
      ref={element}
      class={["piece", ...states].filter(Boolean).join(" ")}
      data-token={seat}
      data-at={at ?? 0}
      style={{ transform: transformOf(place), ...timesOf(own?.ms ?? 0) }}
    >
      <div class="piece-body overlay">
        <div class="piece-figure overlay">{figure}</div>
        {jumping && <div class="piece-surprise overlay">{surprise}</div>}
        {piece.worn}
        {won && (
          <Picture name="piece-crown">
            <Drawing marks={CROWN} />
          </Picture>
        )}
      </div>
      {(at === null || own?.kind === "unlock") && (
        <div class="piece-lock">
          <Picture name="portrait">
            <Drawing marks={[...SHACKLE, ...LOCK_BODY]} />
          </Picture>
        </div>
      )}
    </div>
  );
}
