import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Icon, type IconName } from "../../art/icon.tsx";
import { useBackend, useServer } from "../../backend/backend.ts";
import { go, type Route } from "../../browser/navigation.ts";
import { t } from "../../i18n/i18n.ts";
import { Button } from "../../ui/button.tsx";
import { ConfirmButton, Dialog, DialogButton } from "../../ui/dialog.tsx";
import { valueOrToast } from "../../ui/toast.tsx";

function Link({ icon, to, label }: { icon: IconName; to: Route; label: string }): JSX.Element {
  return (
    <Button icon={icon} look="glass" onClick={() => go(to)}>
      {label}
    </Button>
  );
}

function Download(): JSX.Element {
  return (
    <DialogButton icon="download" look="glass" label={t.home.download}>
      {(close) => (
        <Dialog title={t.home.download} onClose={close}>
          <p>{t.home.downloadWhat}</p>
          <a class="button button-main" href="/snakes-and-ladders.html" download>
            <Icon name="download" />
            {t.home.downloadNow}
          </a>
          <p class="soft">{t.home.downloadIos}</p>
          {location.protocol === "http:" && <p class="soft">{t.home.downloadChrome}</p>}
        </Dialog>
      )}
    </DialogButton>
  );
}

function StopHosting(): JSX.Element {
  const backend = useBackend();
  const [hasStopped, setStopped] = useState(false);
  const close = (): void => setStopped(false);
  useEffect(() => backend.on("connection", (state) => state === "online" && close()), []);
  async function stop(): Promise<void> {
    if (await valueOrToast(backend.request("operator:stop", {}))) setStopped(true);
  }
  const words = t.hosting;
  return (
    <>
      <ConfirmButton
        icon="power"
        label={words.stop}
        question={words.stop}
        hint={words.stopHint}
        yes={words.stop}
        onYes={stop}
      />
      {hasStopped && (
        <Dialog title={words.stop} onClose={close}>
          <p>{words.stopped}</p>
        </Dialog>
      )}
    </>
  );
}

function MoreLinks(): JSX.Element {
  const { hasNetwork } = useBackend();
  const isOperator = useServer()?.isOperator === true;
  const links = useRef<HTMLDivElement>(null);
  useEffect(() => void links.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <div ref={links} class="home-links buttons">
      <Link icon="question" to={{ screen: "questions" }} label={t.home.questions} />
      <Link icon="pencil" to={{ screen: "boards" }} label={t.home.editor} />
      <Link icon="save" to={{ screen: "everything" }} label={t.records.everything} />
      {hasNetwork && <Download />}
      {isOperator && <Link icon="grid" to={{ screen: "rooms" }} label={t.home.allRooms} />}
      {isOperator && <StopHosting />}
    </div>
  );
}

/** All that is not a way to play. */
export function Links(): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <div class="home-links buttons">
        <Link icon="trophy" to={{ screen: "records" }} label={t.records.title} />
        <button type="button" class="button button-glass" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          <Icon name={isOpen ? "minus" : "plus"} />
          <span>{t.home.more}</span>
        </button>
      </div>
      {isOpen && <MoreLinks />}
    </>
  );
}

export function Neighbours(): JSX.Element | null {
  const neighbours = useServer()?.neighbours ?? [];
  if (neighbours.length === 0) return null;
  return (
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
  );
}
