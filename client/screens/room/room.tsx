import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Reason } from "../../../shared/room/result.ts";
import { useBackend } from "../../backend/backend.ts";
import { go, goBack, goInstead, HOME, type Layout } from "../../browser/navigation.ts";
import { t } from "../../i18n/i18n.ts";
import { Button } from "../../ui/button.tsx";
import { Face } from "../../ui/face.tsx";
import { onDemand } from "../../ui/on-demand.tsx";

import { hasFreeSeat, isShared, type Plan, planOf, roomRequestOf } from "../choices/plan.ts";
import { CodeForm } from "../common/code-form.tsx";
import { Page } from "../common/page.tsx";
import { useRoom } from "../common/use-room.ts";
import type { GameScreen as Game } from "./game/game.tsx";
import { Lobby } from "./lobby/lobby.tsx";
import { useSeatLossToast } from "./seats/seating.ts";

const loadGame = (): Promise<typeof Game> => import("./game/game.tsx").then((module) => module.GameScreen);
const GameScreen = onDemand(loadGame);
const Setup = onDemand(() => import("../setup/setup.tsx").then((module) => module.Setup));

function Refused({ code, reason, reopen }: { code: string; reason: Reason; reopen(): void }): JSX.Element {
  const { hasNetwork } = useBackend();
  return (
    <Page title={hasNetwork ? t.common.room(code) : t.common.title}>
      <div class="card message stack stack-wide">
        <Face character="owl" mood={reason === "open-elsewhere" ? undefined : "sad"} />
        <p role="alert">
          <strong>{reason === "no-such-room" && !hasNetwork ? t.trouble.gone : t.reasons[reason]}</strong>
        </p>
        {reason === "open-elsewhere" && (
          <Button icon="play" look="main" focus onClick={reopen}>
            {t.trouble.playHere}
          </Button>
        )}
        {reason === "no-such-room" && hasNetwork && (
          <>
            <p>{t.lobby.tryAgain}</p>
            <CodeForm />
          </>
        )}
        <Button icon="home" onClick={() => goInstead(HOME)}>
          {t.common.home}
        </Button>
      </div>
    </Page>
  );
}

interface RoomScreenProps {
  code: string;
  /** Without this, the room and the device decide. */
  layout?: Layout;
  /** The host has opened the set-up. */
  changing?: boolean;
  /** The plan that the host left in the set-up to visit another screen. */
  draft?: Plan;
  /** That other screen, which is shown while the room stays open behind it. */
  instead?(plan: Plan): JSX.Element;
  /** Shown if the code is a lesson's. */
  lesson?: JSX.Element;
  /** Drawn by a lesson's screen, which itself moves its pupil from table to table. */
  isTable?: boolean;
}

/** A room's whole life: its set-up, its lobby and its games. */
export function RoomScreen({
  code,
  layout = "player",
  changing,
  draft,
  instead,
  lesson,
  isTable,
}: RoomScreenProps): JSX.Element {
  const [answer, reopen] = useRoom(code);
  useSeatLossToast(answer?.ok && !isTable ? answer.value.snapshot.me : undefined);
  // Fetched while a seated player waits, so that Start shows the board at once. A failure is met again then.
  const isSeated = answer?.ok === true && answer.value.snapshot.me.seats.length > 0;
  useEffect(() => void (isSeated && loadGame().catch(() => {})), [isSeated]);
  const lessonCode = isSeated && !isTable ? answer.value.snapshot.view.lesson?.code : undefined;
  useEffect(() => void (lessonCode && goInstead({ screen: "room", code: lessonCode })), [lessonCode]);
  const isBetweenTables = isTable && (!answer?.ok || answer.value.snapshot.view.phase === "lobby");
  if (!answer || isBetweenTables || lessonCode) return <Page title={t.common.loading} />;
  if (!answer.ok) {
    return (
      (String(answer.reason) === "is-a-lesson" && lesson) || (
        <Refused code={code} reason={answer.reason} reopen={reopen} />
      )
    );
  }

  const room = answer.value;
  const { view, me } = room.snapshot;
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
    if (changing) goBack();
  }

  if (instead) return instead(plan);
  if (view.phase !== "lobby") return <GameScreen key={view.gameId} room={room} layout={layout} onReset={reset} />;
  if (me.isHost && (changing || !hasLobby)) return <Setup first={draft ?? plan} onDone={configure} />;
  return <Lobby room={room} layout={layout} onChange={openSetup} />;
}
