import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Snapshot } from "../../../../shared/room/view.ts";
import { CardPicture, THINGS } from "../../../art/cards.tsx";
import { Drawing, Picture } from "../../../art/drawing.tsx";
import { centreOf } from "../../../art/geometry.ts";
import { colourOf } from "../../../art/portrait.tsx";
import { timesOf } from "../../../board/moment.tsx";
import { transformOf } from "../../../board/motion.ts";
import { placeInTray } from "../../../board/places.ts";
import { phrases } from "../../../i18n/i18n.ts";
import { play } from "../../../sound/synth.ts";
import { Face } from "../../../ui/face.tsx";
import { useAudible } from "../../common/sound-button.tsx";
import type { Frame } from "../playback/playback.ts";
import { isController } from "../seats/seating.ts";
import { notesOf } from "./sounds.ts";
import type { HandState } from "./use-hand.ts";
import "./sights.css";

const t = phrases("party");

function thing(name: keyof typeof THINGS): JSX.Element {
  return (
    <Picture name="portrait">
      <Drawing marks={THINGS[name]} />
    </Picture>
  );
}

export const SHIELD = <div class="piece-shield">{thing("shield")}</div>;
const [BANANA, GLOVE, BACK] = [thing("banana"), thing("glove"), <CardPicture key="back" card="back" />];

interface SightProps {
  snapshot: Snapshot;
  frame: Frame;
}

/** On the board: the viewer's own bananas, and whatever the present beat brings out. */
export function CardSprites({ snapshot: { view, moves }, frame, hand }: SightProps & { hand: HandState }): JSX.Element {
  const { size } = view.board;
  const { beat } = frame;

  function sprite(square: number, look: string, picture: JSX.Element, pose = ""): JSX.Element {
    const at = square ? centreOf(size, square) : placeInTray(size, beat?.seat ?? 0);
    const style = { transform: `${transformOf({ ...at, scale: 1 })} ${pose}`, ...timesOf(beat?.ms ?? 0) };
    return (
      <div key={`${look} ${square}`} class={`sprite sprite-${look}`} style={style}>
        <div>{picture}</div>
      </div>
    );
  }

  function passing(): (JSX.Element | false)[] {
    if (!beat || !("to" in beat)) return [];
    const { kind, from, to } = beat;
    const move = moves[frame.moves.length];
    const isRightwards = centreOf(size, to).x > centreOf(size, from).x;
    const isSprung = kind === "slip" || (kind === "block" && move?.effects?.some(({ by }) => by) === true);
    return [
      isSprung && sprite(from, "sprung", BANANA),
      (kind === "nudge" || (kind === "block" && move?.card === "nudge")) &&
        sprite(from, "glove", GLOVE, isRightwards ? "scaleX(-1)" : ""),
      kind === "block" && sprite(from, "block", thing("shield")),
      kind === "draw" && sprite(from, "draw", BACK),
    ];
  }

  const own = new Set(hand.shown.bananas.flatMap(({ seat, square }) => (seat === hand.seat ? [square] : [])));
  const planned = hand.chosen?.play.square;
  return (
    <>
      {[...own].map((square) => sprite(square, "banana", BANANA))}
      {planned && sprite(planned, "planned", BANANA)}
      {passing()}
    </>
  );
}

/** A card that is played turns over in the middle of the screen. The sounds of all its beats are made here too. */
export function CardMoment({ snapshot, frame: { beat } }: SightProps): JSX.Element | null {
  const audible = useAudible() && !isController(snapshot);
  useEffect(() => void (audible && beat?.ms && play(notesOf(beat))), [beat]);
  if (beat?.kind !== "card" || !beat.ms) return null;
  const character = snapshot.view.seats[beat.seat]?.character ?? "fox";
  return (
    <div class="card-moment" aria-hidden="true" style={{ "--player": colourOf(character), ...timesOf(beat.ms) }}>
      <div class="card-moment-card">
        <CardPicture card={beat.card} />
        <Face character={character} mood="happy" />
        <strong>{t.cards.names[beat.card]}</strong>
      </div>
    </div>
  );
}

/** What everyone may know of a player's cards. */
export function CardBadge({ hand: { shown }, seat }: { hand: HandState; seat: number }): JSX.Element {
  const held = shown.held[seat] ?? 0;
  return (
    <span class="player-badge with-icon card-badge">
      {Array.from({ length: held }, (_, index) => (
        <i key={index} />
      ))}
      <span class="spoken">
        {t.cards.held(held)} {shown.shields[seat] && t.cards.shielded}
      </span>
    </span>
  );
}
