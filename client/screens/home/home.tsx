import type { JSX } from "preact";
import { ANIMALS } from "../../../shared/room/looks.ts";
import { At, Picture } from "../../art/drawing.tsx";
import { Icon } from "../../art/icon.tsx";
import { Ladder } from "../../art/ladder.tsx";
import { Figure } from "../../art/portrait.tsx";
import { Logo, Scene } from "../../art/scene.tsx";
import { Snake } from "../../art/snake.tsx";
import { useBackend, useServer } from "../../backend/backend.ts";
import { go } from "../../browser/navigation.ts";
import { t } from "../../i18n/i18n.ts";
import { Button } from "../../ui/button.tsx";
import { CodeForm } from "../common/code-form.tsx";
import { Page } from "../common/page.tsx";
import { SoundButton } from "../common/sound-button.tsx";
import { OpenRooms } from "./open-rooms.tsx";
import { SavedGames } from "./saved-games.tsx";
import "./home.css";

function PlayCard({ scene, onClick }: { scene: "here" | "host"; onClick(): void }): JSX.Element {
  return (
    <button type="button" class="card way" onClick={onClick}>
      <Scene name={scene} />
      <span class="way-words">
        <strong>{t.home[scene]}</strong>
        <span class="soft">{t.home[`${scene}Hint`]}</span>
      </span>
    </button>
  );
}

export function Home(): JSX.Element {
  const { hasNetwork } = useBackend();
  const { neighbours = [], isOperator = false } = useServer() ?? {};
  const logo = (
    <span class="face home-logo">
      <Logo />
    </span>
  );
  return (
    <Page title={t.common.title} emblem={logo} tools={<SoundButton />} scenery={<Parade />}>
      {hasNetwork && <OpenRooms />}
      <div class="ways">
        <PlayCard scene="here" onClick={() => go({ screen: "here" })} />
        {hasNetwork && <PlayCard scene="host" onClick={() => go({ screen: "invite" })} />}
        {hasNetwork && (
          <section class="card way">
            <Scene name="join" />
            <div class="way-words">
              <h2>{t.home.join}</h2>
              <CodeForm />
            </div>
          </section>
        )}
      </div>
      <SavedGames />
      <div class="home-links">
        <Button icon="trophy" look="glass" onClick={() => go({ screen: "records" })}>
          {t.records.title}
        </Button>
        <Button icon="pencil" look="glass" onClick={() => go({ screen: "boards" })}>
          {t.home.editor}
        </Button>
        {isOperator && (
          <Button icon="grid" look="glass" onClick={() => go({ screen: "rooms" })}>
            {t.home.allRooms}
          </Button>
        )}
        {hasNetwork && (
          <a class="button button-glass" href="/snakes-and-ladders.html" download>
            <Icon name="download" />
            {t.home.download}
          </a>
        )}
      </div>
      {neighbours.length > 0 && (
        <section class="stack">
          <h2>{t.home.neighbours}</h2>
          <div class="tiles">
            {neighbours.map(({ name, url }) => (
              <a key={url} class="button button-glass" href={url}>
                <Icon name="laptop" />
                <bdi class="one-line">{name}</bdi>
              </a>
            ))}
          </div>
        </section>
      )}
    </Page>
  );
}

/** Everyone out on the hills, at the foot of the home screen. In board units, like the snake and the ladder. */
function Parade(): JSX.Element {
  return (
    <Picture name="parade theme-classic" view="-6 -0.4 12 2.9">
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
