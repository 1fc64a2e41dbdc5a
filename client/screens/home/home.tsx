import type { JSX } from "preact";
import { Icon } from "../../art/icon.tsx";
import { Logo, Scene } from "../../art/scene.tsx";
import { useBackend, useServer } from "../../backend/backend.ts";
import { go } from "../../browser/navigation.ts";
import { t } from "../../i18n/i18n.ts";
import { Button } from "../../ui/button.tsx";
import { SoundButton } from "../../ui/tools.tsx";
import { openEditor } from "../choices/detour.ts";
import { CodeForm } from "../common/code-form.tsx";
import { Page } from "../common/page.tsx";
import { OpenRooms } from "./open-rooms.tsx";
import { Parade } from "./parade.tsx";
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
        <Button icon="pencil" look="glass" onClick={() => openEditor()}>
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
