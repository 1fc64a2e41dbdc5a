import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Reason } from "../../../shared/room/result.ts";
import { useBackend } from "../../backend/backend.ts";
import { goInstead, HOME, type Layout } from "../../browser/navigation.ts";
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
  layout: Layout;
  /** The plan that the host left here to visit the editor. */
  draft: Plan | undefined;
}

/** One address for a room's whole life: its set-up, its lobby and its games. */
export function RoomScreen({ code, layout, draft }: RoomScreenProps): JSX.Element {
  const [answer, reopen] = useRoom(code);
  const [changing, setChanging] = useState<{ draft?: Plan } | null>(draft ? { draft } : null);
  useSeatLossToast(answer?.ok ? answer.value.snapshot.me : undefined);
  // Fetched while a seated player waits, so that Start shows the board at once. A failure is met again then.
  const isSeated = answer?.ok === true && answer.value.snapshot.me.seats.length > 0;
  useEffect(() => void (isSeated && loadGame().catch(() => {})), [isSeated]);
  if (!answer) return <Page title={t.common.loading} />;
  if (!answer.ok) return <Refused code={code} reason={answer.reason} reopen={reopen} />;

  const room = answer.value;
  const { view, me } = room.snapshot;

  async function reset(): Promise<void> {
    setChanging({});
    setChanging((await room.send({ type: "reset" })) ? {} : null);
  }

  async function configure(plan: Plan): Promise<void> {
    if (!(await room.send({ type: "configure", ...roomRequestOf(plan) }))) return;
    if (!hasFreeSeat(plan)) await room.send({ type: "start" });
    setChanging(null);
  }

  if (view.phase !== "lobby") return <GameScreen key={view.gameId} room={room} layout={layout} onReset={reset} />;
  const plan = planOf(view);
  if (me.isHost && (changing || !isShared(plan))) return <Setup first={changing?.draft ?? plan} onDone={configure} />;
  return <Lobby room={room} layout={layout} onChange={() => setChanging({})} />;
}
