import type { JSX } from "preact";
import { accept } from "../../../shared/room/result.ts";
import { Logo } from "../../art/scene.tsx";
import { useAnswer, useBackend } from "../../backend/backend.ts";
import { useValue } from "../../browser/observable.ts";
import { t } from "../../i18n/i18n.ts";
import { hiddenGames } from "../../storage/preferences.ts";
import { onDemand } from "../../ui/on-demand.tsx";
import { Page } from "../common/page.tsx";
import { SoundButton } from "../common/sound-button.tsx";
import { Links, Neighbours } from "./links.tsx";
import { Parade } from "./parade.tsx";
import { Ways } from "./ways.tsx";
import "./home.css";

// Their cards draw boards, which a first visit can do without.
const MyGames = onDemand(() => import("./my-games.tsx").then((module) => module.MyGames));
const OpenRooms = onDemand(() => import("./open-rooms.tsx").then((module) => module.OpenRooms));

/** The latest game comes first, to be in view on any phone. The others come last, since there may be hundreds. */
export function Home(): JSX.Element {
  const backend = useBackend();
  const hidden = useValue(hiddenGames);
  const answer = useAnswer(
    "games:list",
    { hosted: backend.hasNetwork },
    { listen: (_, askAgain) => [backend.on("games:changed", askAgain)] },
  );
  const listed = useAnswer(
    "rooms:watch",
    {},
    {
      listen: (show) => [
        backend.on("rooms:list", (rooms) => show(accept(rooms))),
        () => backend.request("rooms:unwatch", {}),
      ],
    },
  );
  const mine = answer?.ok ? answer.value : [];
  const shown = mine.filter(({ view }) => !hidden.includes(view.gameId));
  const others = (listed?.ok ? listed.value : []).filter(({ code }) => !mine.some((game) => game.code === code));
  const logo = (
    <span class="face home-logo">
      <Logo />
    </span>
  );
  return (
    <Page title={t.common.title} emblem={logo} tools={<SoundButton />} scenery={<Parade />}>
      {others.length > 0 && <OpenRooms rooms={others} />}
      {shown.length > 0 && <MyGames title={t.home.saved} games={shown.slice(0, 1)} />}
      <Ways />
      <Links />
      <Neighbours />
      {shown.length > 1 && <MyGames title={t.home.earlier} games={shown.slice(1)} />}
    </Page>
  );
}
