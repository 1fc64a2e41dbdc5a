import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Reason } from "../../../shared/room/result.ts";
import { useBackend } from "../../backend/backend.ts";
import { go, goBack, goInstead, type Route } from "../../browser/navigation.ts";
import { t } from "../../i18n/i18n.ts";
import { Button } from "../../ui/button.tsx";
import { onDemand } from "../../ui/on-demand.tsx";
import { hasFreeSeat, isShared, type Plan, planOf, roomRequestOf } from "../choices/plan.ts";
import { CodeForm } from "../common/code-form.tsx";
import { Page } from "../common/page.tsx";
import { Refused } from "../common/refused.tsx";
import { useRoom } from "../common/use-room.ts";
import type { GameScreen as Game } from "./game/game.tsx";
import { Lobby } from "./lobby/lobby.tsx";
import { useSeatNews } from "./seats/use-seat-news.ts";

const loadGame = (): Promise<typeof Game> => import("./game/game.tsx").then((module) => module.GameScreen);
const GameScreen = onDemand(loadGame);
const Setup = onDemand(() => import("../setup/setup.tsx").then((module) => module.Setup));
const TeamsSetup = onDemand(() => import("../setup/teams-setup.tsx").then((module) => module.TeamsSetup));
const TeamsReport = onDemand(() => import("./game/teams/report.tsx").then((module) => module.TeamsReport));

/** Why a room cannot be shown, and a way on. */
function RoomRefused({ code, reason, reopen }: { code: string; reason: Reason; reopen(): void }): JSX.Element {
  const { hasNetwork } = useBackend();
  const title = hasNetwork ? t.common.room(code) : t.common.title;
  const why = t.reasons[reason];
  if (reason === "open-elsewhere") {
    return (
      <Refused title={title} why={why}>
        <Button icon="play" look="main" focus onClick={reopen}>
          {t.home.here}
        </Button>
      </Refused>
    );
  }
  if (reason !== "no-such-room") return <Refused title={title} why={why} isSad />;
  if (!hasNetwork) return <Refused title={title} why={t.trouble.gone} isSad />;
  return (
    <Refused title={title} why={why} isSad>
      <p>{t.lobby.tryAgain}</p>
      <CodeForm />
    </Refused>
  );
}

interface RoomScreenProps {
  /** Without a layout, the room and the device decide. */
  at: Extract<Route, { screen: "room" }>;
  /** The board editor, which is shown while the room stays open behind it. */
  editor?(plan: Plan): JSX.Element;
  /** Shown if the code is a lesson's. */
  lesson?: JSX.Element;
  /** Drawn by a lesson's screen, which itself moves its pupil from table to table. */
  isTable?: boolean;
}

/** A room's whole life: its set-up, its lobby and its games. */
export function RoomScreen({ at, editor, lesson, isTable }: RoomScreenProps): JSX.Element {
  const { code, page } = at;
  const [answer, reopen] = useRoom(code);
  const snapshot = answer?.ok ? answer.value.snapshot : undefined;
  useSeatNews(snapshot);
  // Fetched while players wait, so that Start shows the board at once. A failure is met again then.
  const isSeated = snapshot !== undefined && snapshot.me.seats.length > 0;
  const isTv = snapshot?.view.tv === true && snapshot.me.isHost && !isSeated;
  useEffect(() => void ((isSeated || isTv) && loadGame().catch(() => {})), [isSeated || isTv]);
  // A pupil who opens their table by its own code belongs in its lesson.
  const lessonCode = isSeated && !isTable ? snapshot.view.lesson?.code : undefined;
  useEffect(() => void (lessonCode && goInstead({ screen: "room", code: lessonCode })), [lessonCode]);

  const isBetweenTables = isTable && (!snapshot || snapshot.view.phase === "lobby");
  if (!answer || isBetweenTables || lessonCode) return <Page title={t.common.loading} />;
  if (!answer.ok) {
    return (
      (answer.reason === "is-a-lesson" && lesson) || <RoomRefused code={code} reason={answer.reason} reopen={reopen} />
    );
  }

  const room = answer.value;
  const { view, me } = room.snapshot;
  const layout = at.layout ?? (isTv ? "display" : "player");
  const plan = planOf(view);
  // A game on one device has no lobby, so its set-up needs no address of its own.
  const hasLobby = isShared(plan);
  const openSetup = (): void => go({ screen: "room", code, page: "change" });

  async function reset(): Promise<void> {
    if ((await room.send({ type: "reset" })) && hasLobby && me.isHost) openSetup();
  }

  async function configure(chosen: Plan): Promise<void> {
    if (!(await room.send({ type: "configure", ...roomRequestOf(chosen) }))) return;
    if (!hasFreeSeat(chosen)) await room.send({ type: "start" });
    if (page === "change") goBack();
  }

  if (page === "boards" && editor) return editor((at.draft as Plan | undefined) ?? plan);
  if (page === "report" && me.missed) return <TeamsReport room={room} />;
  // After an ending, a seat that someone has left is offered as it is in the lobby.
  const mayJoin = layout === "player" && !isSeated && !me.isHost && hasFreeSeat(plan);
  if (view.phase !== "lobby" && !mayJoin) return <GameScreen room={room} layout={layout} onReset={reset} />;
  if (me.isHost && view.teams) return <TeamsSetup first={plan} onDone={configure} />;
  // The host may have left a plan in the set-up to visit the editor.
  const first = (at.returned as Plan | undefined) ?? plan;
  if (me.isHost && (page === "change" || !hasLobby)) return <Setup first={first} live={view} onDone={configure} />;
  return <Lobby room={room} layout={layout} onChange={openSetup} />;
}
