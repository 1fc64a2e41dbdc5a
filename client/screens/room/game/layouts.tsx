import type { ComponentChildren, ComponentType, JSX } from "preact";
import { useState } from "preact/hooks";
import { type Game, play } from "../../../../shared/game/game.ts";
import { allows } from "../../../../shared/room/policy.ts";
import type { Snapshot, View } from "../../../../shared/room/view.ts";
import { Icon } from "../../../art/icon.tsx";
import { colourOf } from "../../../art/portrait.tsx";
import { Board, type Target } from "../../../board/board.tsx";
import { piecesOf } from "../../../board/piece.tsx";
import type { Layout } from "../../../browser/navigation.ts";
import { phrases } from "../../../i18n/i18n.ts";
import { nameOf } from "../../../i18n/names.ts";
import { boardFor } from "../../../i18n/sentences.ts";
import { Button } from "../../../ui/button.tsx";
import { Face } from "../../../ui/face.tsx";
import { Fitted } from "../../../ui/fitted.tsx";
import { pendingClaimNotice } from "../../common/claims.tsx";
import { Invitation } from "../../common/invitation.tsx";
import { partyOf } from "../load-party.ts";
import { isController } from "../seats/seating.ts";
import { useTrail } from "./counting.ts";
import { Log } from "./log.tsx";
import { Notices, PlayerNotices } from "./notices.tsx";
import { Players } from "./players.tsx";
import { ownSeat } from "./shortcuts.tsx";
import type { GameState } from "./use-game.ts";

const t = phrases("game");

/**
 * Where the dice on the table lead. A child may just as well point at the top of a ladder, so a jump is marked at
 * both ends. A square that both dice reach stands for the one that lands on it, or else for the bigger.
 */
function landingsOf(view: View, game: Game): Target[] {
  const moves = [...(game.dice ?? [])]
    .sort((one, other) => other - one)
    .map((die) => play(boardFor(view, game.turn), view.rules, game, die).move)
    .filter(({ from, landed }) => landed && landed !== from);
  return (["landed", "to"] as const)
    .flatMap((end) =>
      moves.map((move): Target => ({ square: move[end] ?? 0, label: String(move.die), tone: "choice" })),
    )
    .filter(({ square }, index, all) => all.findIndex((other) => other.square === square) === index);
}

/** The board with its pieces, and with the squares that a tap can choose: a die's landing, or the end of a count. */
function LiveBoard({ room: { snapshot }, frame, turn, count, hand }: GameState): JSX.Element {
  const { view } = snapshot;
  const { game, beat } = frame;
  const party = partyOf(view);
  const choosing = hand?.raised ? hand : undefined;
  const trail = useTrail(view, beat);
  const landings = landingsOf(view, game);

  function pickLanding(square: number): void {
    const landing = landings.find((each) => each.square === square);
    if (landing) turn.pick(landing.label === String(game.dice?.[0]) ? 0 : 1);
  }

  return (
    <div class="game-board">
      <Board
        board={view.board}
        pieces={piecesOf(view.seats, game).map((piece) => ({
          ...piece,
          worn: hand?.shown.shields[piece.seat] && party?.SHIELD,
        }))}
        beat={beat}
        targets={count?.hints ?? choosing?.targets ?? trail ?? landings}
        onSquare={count?.tap ?? choosing?.tap ?? pickLanding}
        startLabel={t.game.startTray}
      >
        {party && hand && <party.CardSprites snapshot={snapshot} frame={frame} hand={hand} />}
      </Board>
    </div>
  );
}

/** The column beside the board, which ends with the log. */
function Sidebar({ room, frame, children }: GameState & { children: ComponentChildren }): JSX.Element {
  const { board, rules, seats, formerPlayers } = room.snapshot.view;
  const hasPlayers = frame.game.winner === null && !isController(room.snapshot);
  return (
    // On a short screen a notice makes the players scroll, and so it takes the focus.
    <section class="game-side flex-column" {...(hasPlayers && { tabIndex: 0, "aria-label": t.setup.players })}>
      {children}
      <Log board={board} rules={rules} seats={seats} formerPlayers={formerPlayers} moves={frame.moves} />
    </section>
  );
}

function PlayerLayout(state: GameState): JSX.Element {
  return (
    <>
      <LiveBoard {...state} />
      <Sidebar {...state}>
        <PlayerNotices {...state} />
        <Players {...state} />
      </Sidebar>
    </>
  );
}

/** Whether everyone has gone, or someone has left a seat free. */
function needsPlayers({ view: { seats }, presence }: Snapshot): boolean {
  const isDeserted = seats.every(({ kind }, seat) => kind !== "human" || presence.away.includes(seat));
  return isDeserted || seats.some(({ kind }) => kind === "open");
}

/** For a TV or a projector, which is never offered a seat. A projector shows the way in; a family's TV only if it is needed. */
function DisplayLayout(state: GameState): JSX.Element {
  const { room, frame } = state;
  const { view } = room.snapshot;
  const invites = view.tv ? needsPlayers(room.snapshot) : frame.game.winner === null;
  return (
    <>
      <LiveBoard {...state} />
      <Sidebar {...state}>
        <Notices {...state} claim={pendingClaimNotice(room)} />
        <Players {...state} />
        {invites && allows(view, "sit") && (
          <div class="card game-invitation">
            <Invitation code={room.code} brief />
          </div>
        )}
      </Sidebar>
    </>
  );
}

/** A phone in front of a TV: who its player is, where they stand, and the die. */
function ControllerLayout(state: GameState): JSX.Element {
  const { room, frame, asking } = state;
  const { view } = room.snapshot;
  const [wantsBoard, setWantsBoard] = useState(false);
  const showsBoard = wantsBoard || !!state.hand?.raised;
  const hasBoard = showsBoard && !asking;
  const size = showsBoard || asking ? "controller-small" : "controller-large";
  const seat = ownSeat(room.snapshot, frame.game);
  const player = view.seats[seat];
  const character = player?.character ?? "fox";
  const square = frame.arrived[seat] ?? null;
  return (
    <>
      <div class="controller-colour" style={{ backgroundColor: colourOf(character) }} />
      <div class={`controller column ${size} ${hasBoard ? "controller-with-board" : ""}`}>
        <div class="controller-player with-icon with-start paper">
          <Face character={character} />
          <h2>
            <Fitted text={nameOf(player)} />
          </h2>
          <p class={square === null ? undefined : "controller-square"}>
            {square === null && <Icon name="lock" />}
            {square === null ? t.game.needs(view.rules.start === "one-or-six") : t.game.square(square)}
          </p>
        </div>
        {hasBoard && (
          <div class="controller-board">
            <LiveBoard {...state} />
          </div>
        )}
        {frame.game.winner === null && !asking && (
          <Button icon="grid" onClick={() => setWantsBoard(!showsBoard)}>
            {showsBoard ? t.game.hideBoard : t.game.showBoard}
          </Button>
        )}
      </div>
      <Sidebar {...state}>
        <PlayerNotices {...state} />
      </Sidebar>
    </>
  );
}

export function layoutFor(snapshot: Snapshot, asked: Layout): { Body: ComponentType<GameState>; className?: string } {
  const big = snapshot.view.tv && !needsPlayers(snapshot) ? "game-big game-tv" : "game-big";
  if (asked === "display") return { Body: DisplayLayout, className: big };
  return isController(snapshot) ? { Body: ControllerLayout, className: "game-controller" } : { Body: PlayerLayout };
}
