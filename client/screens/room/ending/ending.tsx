import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Award, awardsOf } from "../../../../shared/game/awards.ts";
import { lastSquare } from "../../../../shared/game/board.ts";
import { history } from "../../../../shared/game/game.ts";
import { ranking } from "../../../../shared/game/ranking.ts";
import { isBetweenGames } from "../../../../shared/room/match.ts";
import { policyOf } from "../../../../shared/room/policy.ts";
import { championOf, playersAt } from "../../../../shared/room/room.ts";
import type { SeatView, Snapshot } from "../../../../shared/room/view.ts";
import { Confetti } from "../../../art/confetti.tsx";
import { Backdrop } from "../../../board/backdrop.tsx";
import { Board } from "../../../board/board.tsx";
import { piecesOf } from "../../../board/piece.tsx";
import { go } from "../../../browser/navigation.ts";
import { phrases } from "../../../i18n/i18n.ts";
import { nameOf } from "../../../i18n/names.ts";
import { describePlace } from "../../../i18n/sentences.ts";
import { announce } from "../../../ui/announcer.tsx";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Fitted } from "../../../ui/fitted.tsx";
import { onDemand } from "../../../ui/on-demand.tsx";
import type { OpenRoom } from "../../common/use-room.ts";
import { ChangeButton, choosesForTv } from "../change-button.tsx";
import { partyOf } from "../load-party.ts";
import { SeatList } from "../seats/seat-list.tsx";
import { type Placed, Podium } from "./podium.tsx";
import "./ending.css";

const t = phrases("ending", "game");
const Practice = onDemand(() => import("../question/practice.tsx").then((module) => module.Practice));

const PAUSE_MS = 1500;

/** False until the taps have stopped for a moment: a child who is hammering Roll has not yet seen that it is gone. */
function usePauseInTaps(): boolean {
  const [hasPaused, setHasPaused] = useState(false);
  useEffect(() => {
    if (hasPaused) return;
    let timer: number | undefined;
    function wait(): void {
      clearTimeout(timer);
      timer = window.setTimeout(() => setHasPaused(true), PAUSE_MS);
    }
    wait();
    addEventListener("pointerdown", wait, true);
    return () => {
      clearTimeout(timer);
      removeEventListener("pointerdown", wait, true);
    };
  }, [hasPaused]);
  return hasPaused;
}

interface EndingProps {
  room: OpenRoom;
  onNewGame(): void;
  onStory(): void;
}

/** The players who made the result, whoever has their seats now. */
function finalPlayers({ view, moves }: Snapshot): SeatView[] {
  return playersAt(view, moves.length - 1);
}

export function describeWin(snapshot: Snapshot): string {
  const { winner, match } = snapshot.view;
  const players = finalPlayers(snapshot);
  return (championOf(players, match) === null ? t.game.wins : t.ending.champion)(nameOf(players[winner ?? 0]));
}

function NextGame({ room, onNewGame }: Pick<EndingProps, "room" | "onNewGame">): JSX.Element | null {
  const { view, presence, me } = room.snapshot;
  // Another game erases what the teams missed, so it begins from their report.
  if (me.missed)
    return (
      <Button icon="list" look="main" onClick={() => go({ screen: "room", code: room.code, page: "report" })}>
        {t.ending.report}
      </Button>
    );
  if (view.lesson) return view.lesson.phase === "over" ? null : <p class="ending-note plate">{t.ending.beginsAgain}</p>;
  const standIn = view.seats[presence.standIn ?? -1];
  return (
    <>
      {room.leads ? (
        <Button icon="again" look="main" onClick={() => room.send({ type: "rematch" })}>
          {isBetweenGames(view) ? t.ending.nextGame : t.game.rematch}
        </Button>
      ) : (
        <p class="ending-note plate">
          <Fitted text={standIn ? t.ending.waitFor(nameOf(standIn)) : t.game.waitForHost} />
        </p>
      )}
      {choosesForTv(room) && <ChangeButton room={room} />}
      <Button icon="plus" onClick={onNewGame}>
        {t.game.newGame}
      </Button>
    </>
  );
}

function FinalBoard({ snapshot }: { snapshot: Snapshot }): JSX.Element {
  const view = { ...snapshot.view, seats: finalPlayers(snapshot) };
  return (
    <div class="ending-board">
      <Board board={view.board} pieces={piecesOf(view.seats, view)} beat={null} startLabel={t.game.startTray} />
      <p class="spoken">{view.squares.map((square, seat) => describePlace(view, seat, square)).join(" ")}</p>
    </div>
  );
}

/** The podium, and all that can be done after a game. */
export function Ending({ room, onNewGame, onStory }: EndingProps): JSX.Element {
  const { snapshot } = room;
  const { view, moves, me } = snapshot;
  const winner = view.winner ?? 0;
  const players = finalPlayers(snapshot);
  const awards = useMemo(
    () => awardsOf(history(view.rules, view, moves), moves, view.formerPlayers, partyOf(view)?.CARD_AWARDS),
    [],
  );
  const places = ranking(view, view.first, moves).map(
    (seat): Placed => ({ player: players[seat] as SeatView, award: awards[seat] as Award }),
  );
  const [opened, open] = useState<"board" | "records" | "answers" | null>(null);
  const isReady = usePauseInTaps();

  // The focus goes to the message and not to a button, so that a last press of Space begins nothing.
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (document.querySelector("[role=dialog]")) announce(describeWin(snapshot));
    else heading.current?.focus({ preventScroll: true });
  }, []);

  const notes = [
    view.squares[winner] !== lastSquare(view.board) && t.ending.furthest,
    view.match > 0 && t.setup.firstTo(view.match),
  ];
  const titles = { board: t.ending.board, records: t.records.title, answers: t.ending.answers };
  return (
    <>
      <section class="ending" data-winner={winner}>
        <Backdrop board={view.board} />
        <header class="ending-banner">
          <h2 ref={heading} tabIndex={-1} data-focus>
            <Fitted text={describeWin(snapshot)} />
          </h2>
          <p>{notes.filter(Boolean).join(" · ")}</p>
        </header>
        <Podium places={places} match={view.match} rules={view.rules} />
        <div class={isReady ? "ending-actions" : "ending-actions ending-actions-waiting"}>
          <div class={choosesForTv(room) ? "ending-next equal-columns ending-choosing" : "ending-next equal-columns"}>
            <NextGame room={room} onNewGame={onNewGame} />
          </div>
          <div class="ending-more equal-columns">
            {!me.missed && me.answers && me.answers.length > 0 && (
              <Button icon="question" look="main" onClick={() => open("answers")}>
                {titles.answers}
              </Button>
            )}
            <Button icon="grid" look="glass" onClick={() => open("board")}>
              {titles.board}
            </Button>
            <Button icon="chart" look="glass" onClick={onStory}>
              {t.menu.story}
            </Button>
            {policyOf(view).keepsRecords && (
              <Button icon="trophy" look="glass" onClick={() => open("records")}>
                {titles.records}
              </Button>
            )}
          </div>
        </div>
      </section>
      <Confetti />
      {opened && (
        <Dialog title={titles[opened]} wide={opened === "board"} onClose={() => open(null)}>
          {opened === "board" && <FinalBoard snapshot={snapshot} />}
          {opened === "records" && <SeatList room={room} />}
          {opened === "answers" && <Practice answers={me.answers ?? []} seats={players} />}
        </Dialog>
      )}
    </>
  );
}
