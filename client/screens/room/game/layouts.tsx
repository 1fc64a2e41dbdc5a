import type { ComponentChildren, ComponentType, JSX } from "preact";
import type { Layout } from "../../../browser/navigation.ts";
import { t } from "../../../i18n/i18n.ts";
import { IconButton } from "../../../ui/button.tsx";
import { pendingClaimNotice } from "../../common/claims.tsx";
import { Invitation } from "../../common/invitation.tsx";
import { DiceButton } from "./dice-button.tsx";
import { LiveBoard } from "./live-board.tsx";
import { Log } from "./log.tsx";
import { Notices, PlayerNotices } from "./notices.tsx";
import { Players } from "./players.tsx";
import type { GameState } from "./use-game.ts";
import { Winner } from "./winner.tsx";

/** The column beside the board, which ends with the log. */
function Sidebar({ room, frame, children }: GameState & { children: ComponentChildren }): JSX.Element {
  const { board, rules, seats } = room.snapshot.view;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: on a short screen a notice makes it scroll
    <section class="game-side" tabIndex={0} aria-label={t.setup.players}>
      {children}
      <Log board={board} rules={rules} seats={seats} moves={frame.moves} />
    </section>
  );
}

function DiceOrWinner({ room, frame, turn, count, open, newGame }: GameState): JSX.Element {
  const { winner } = frame.game;
  return (
    <div class="game-action">
      {winner === null ? (
        <DiceButton snapshot={room.snapshot} frame={frame} turn={turn} count={count} />
      ) : (
        <Winner room={room} seat={winner} onNewGame={newGame}>
          <IconButton icon="chart" look="plain" label={t.menu.story} onClick={() => open("story")} />
        </Winner>
      )}
    </div>
  );
}

function PlayerLayout(state: GameState): JSX.Element {
  const { room, frame, turn, count } = state;
  return (
    <>
      <LiveBoard view={room.snapshot.view} frame={frame} turn={turn} count={count} />
      <Sidebar {...state}>
        <PlayerNotices room={room} settled={turn.settled} />
        <Players room={room} frame={frame} />
      </Sidebar>
      <DiceOrWinner {...state} />
    </>
  );
}

/** For a TV or a projector: it shows the way in, and is never offered a seat. */
function DisplayLayout(state: GameState): JSX.Element {
  const { room, frame, turn, count } = state;
  return (
    <>
      <LiveBoard view={room.snapshot.view} frame={frame} turn={turn} count={count} />
      <Sidebar {...state}>
        <Notices room={room} settled={turn.settled} claim={pendingClaimNotice(room)} />
        <Players room={room} frame={frame} />
        <div class="card game-invitation">
          <Invitation code={room.code} brief />
        </div>
      </Sidebar>
      <DiceOrWinner {...state} />
    </>
  );
}

export const LAYOUTS: Record<Layout, { Body: ComponentType<GameState>; className?: string }> = {
  player: { Body: PlayerLayout },
  display: { Body: DisplayLayout, className: "game-big" },
};
