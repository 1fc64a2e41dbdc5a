import type { JSX } from "preact";
import { Logo } from "../../art/scene.tsx";
import { useAnswer, useBackend } from "../../backend/backend.ts";
import { useValue } from "../../browser/observable.ts";
import { t } from "../../i18n/i18n.ts";
import { hiddenGames } from "../../storage/preferences.ts";
import { Page } from "../common/page.tsx";
import { SoundButton } from "../common/sound-button.tsx";
import { Links, Neighbours } from "./links.tsx";
import { MyGames } from "./my-games.tsx";
import { OpenRooms } from "./open-rooms.tsx";
import { Parade } from "./parade.tsx";
import { Ways } from "./ways.tsx";
import "./home.css";

/** The latest game comes first, to be in view on any phone. The others come last, since there may be hundreds. */
export function Home(): JSX.Element {
  const { hasNetwork } = useBackend();
  const hidden = useValue(hiddenGames);
  const answer = useAnswer("games:list", { hosted: hasNetwork });
  const mine = answer?.ok ? answer.value : [];
  const shown = mine.filter(({ view }) => !hidden.includes(view.gameId));
  const logo = (
    <span class="face home-logo">
      <Logo />
    </span>
  );
  return (
    <Page title={t.common.title} emblem={logo} tools={<SoundButton />} scenery={<Parade />}>
      {hasNetwork && <OpenRooms except={mine} />}
      <MyGames title={t.home.saved} games={shown.slice(0, 1)} />
      <Ways />
      <Links />
      <Neighbours />
      <MyGames title={t.home.earlier} games={shown.slice(1)} />
    </Page>
  );
}
