import type { JSX } from "preact";
import { ANIMALS } from "../../../shared/room/looks.ts";
import { accept } from "../../../shared/room/result.ts";
import { At, Picture } from "../../art/drawing.tsx";
import { Ladder } from "../../art/ladder.tsx";
import { Figure } from "../../art/portrait.tsx";
import { Logo, Scene } from "../../art/scene.tsx";
import { Snake } from "../../art/snake.tsx";
import { useAnswer, useBackend, useServer } from "../../backend/backend.ts";
import { go } from "../../browser/navigation.ts";
import { useValue } from "../../browser/observable.ts";
import { t } from "../../i18n/i18n.ts";
import { hiddenGames, myLesson } from "../../storage/preferences.ts";
import { onDemand } from "../../ui/on-demand.tsx";
import { CodeForm } from "../common/code-form.tsx";
import { Page } from "../common/page.tsx";
import { SoundButton } from "../common/sound-button.tsx";
import { Links, Neighbours } from "./links.tsx";
import "./home.css";
import "./ways.css";

// Their cards draw boards, which a first visit can do without.
const MyGames = onDemand(() => import("./game-card.tsx").then((module) => module.MyGames));
const OpenRooms = onDemand(() => import("./game-card.tsx").then((module) => module.OpenRooms));
const MyLesson = onDemand(() => import("../common/lesson-link.tsx").then((module) => module.MyLesson));

function Way({ name }: { name: "here" | "host" | "tv" | "lesson" }): JSX.Element {
  const lesson = useBackend().hasNetwork ? "class" : "teams";
  return (
    <button
      type="button"
      class={`card way way-${name}`}
      onClick={() => go({ screen: name === "host" ? "invite" : name === "lesson" ? lesson : name })}
    >
      <Scene name={name} />
      <span class="way-words column">
        <strong>{t.home[name]}</strong>
        <span class="soft">{t.home[`${name}Hint`]}</span>
      </span>
    </button>
  );
}

/** The ways to play. Playing here is the largest. Without a network, a lesson is teams on one screen. */
function Ways(): JSX.Element {
  const { hasNetwork } = useBackend();
  const isOperator = useServer()?.isOperator === true;
  return (
    <div class={`ways ${isOperator ? "ways-with-lesson" : hasNetwork ? "" : "ways-offline"}`}>
      <Way name="here" />
      {!hasNetwork && <Way name="lesson" />}
      {hasNetwork && (
        <>
          <Way name="host" />
          <Way name="tv" />
          {isOperator && <Way name="lesson" />}
          <section class="card way way-join">
            <Scene name="join" />
            <div class="way-words column">
              <h2>{t.home.join}</h2>
              <CodeForm />
            </div>
          </section>
        </>
      )}
    </div>
  );
}

/** Everyone out on the hills, at the foot of the home screen. In board units, like the snake and the ladder. */
function Parade(): JSX.Element {
  return (
    <Picture name="parade" view="-6 -0.4 12 2.9">
      <path d="M-40,3V1H-18Q-14,1-11,.4T-5,.7 2,.8 9,.3 16,1H40V3z" fill="#1c6a55" />
      <Ladder from={{ x: -5.3, y: 1.9 }} to={{ x: -4.8, y: 0 }} />
      <Snake from={{ x: 4.9, y: 0.3 }} to={{ x: 5.7, y: 2.1 }} />
      {ANIMALS.map((character, index) => (
        <At key={character} x={index * 1.1 - 3.85} y={index % 2 ? 1.2 : 1.35} scale={0.019} turn={index % 2 ? 7 : -7}>
          <Figure character={character} mood={index % 3 ? undefined : "happy"} />
        </At>
      ))}
      <path d="M-40,3V2H-16Q-12,1.3-8,1.7T0,1.75 8,1.7 16,2H40V3z" fill="#2c8a5f" />
    </Picture>
  );
}

/** The latest game comes first, to be in view on any phone. The others come last, since there may be hundreds. */
export function Home(): JSX.Element {
  const backend = useBackend();
  const hidden = useValue(hiddenGames);
  const lesson = useValue(myLesson);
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
      {lesson && <MyLesson code={lesson} />}
      {others.length > 0 && <OpenRooms rooms={others} />}
      {shown.length > 0 && <MyGames title={t.home.saved} games={shown.slice(0, 1)} />}
      <Ways />
      <Links />
      <Neighbours />
      {shown.length > 1 && <MyGames title={t.home.earlier} games={shown.slice(1)} />}
    </Page>
  );
}
