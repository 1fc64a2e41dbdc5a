import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Kind } from "../../../../shared/library/kinds.ts";
import { type FileProblem, LARGEST_FILE_BYTES, readEverything } from "../../../../shared/protocol/everything/file.ts";
import {
  type Counts,
  countsIn,
  type Loaded,
  loadEverything,
  saveEverything,
} from "../../../../shared/protocol/everything/transfer.ts";
import type { Result } from "../../../../shared/room/result.ts";
import { Icon, type IconName } from "../../../art/icon.tsx";
import { Standing } from "../../../art/standing.tsx";
import { type Backend, useBackend, useServer } from "../../../backend/backend.ts";
import { libraryOf } from "../../../backend/library.ts";
import { phrases } from "../../../i18n/i18n.ts";
import { Button } from "../../../ui/button.tsx";
import { bytesOf, FileButton, saveFile } from "../../../ui/files.tsx";
import { showToast, valueOrToast } from "../../../ui/toast.tsx";
import { Page } from "../../common/page.tsx";
import "./everything.css";

const t = phrases("everything");

type What = keyof Counts;

const ICONS: Record<What, IconName> = {
  results: "trophy",
  games: "play",
  board: "grid",
  set: "question",
  class: "people",
  lessons: "school",
};

/** The kinds of which there is at least one. */
function kindsIn(counts: Counts): What[] {
  return (Object.keys(ICONS) as What[]).filter((what) => counts[what] > 0);
}

function KindList({ kinds, counts }: { kinds: What[]; counts?: Counts }): JSX.Element {
  return (
    <ul class="kind-list">
      {kinds.map((what) => (
        <li key={what}>
          <Icon name={ICONS[what]} />
          <span>{t.everything.kinds[what]}</span> <strong>{counts?.[what]}</strong>
        </li>
      ))}
    </ul>
  );
}

const OWN: What[] = ["games", "board", "set"];

function SaveCard(): JSX.Element {
  const backend = useBackend();
  const isOperator = useServer()?.isOperator;
  const isGuest = backend.hasNetwork && !isOperator;
  const [saved, setSaved] = useState<Counts | null>(null);
  const kinds: What[] = isGuest ? OWN : isOperator ? ["results", ...OWN, "class", "lessons"] : ["results", ...OWN];

  async function save(): Promise<void> {
    const libraries = Kind.options.filter((kind) => kinds.includes(kind)).map((kind) => libraryOf(backend, kind));
    const problem = (await Promise.all(libraries.map((library) => library.allSent()))).find(Boolean);
    if (problem) return showToast(t.reasons[problem]);
    const file = await valueOrToast(saveEverything(backend));
    if (!file) return;
    const counts = countsIn(file);
    if (kindsIn(counts).length === 0) return showToast(t.everything.empty);
    const contents = new Blob([JSON.stringify(file)]);
    if (contents.size > LARGEST_FILE_BYTES) return showToast(t.everything.tooLargeToSave(LARGEST_FILE_BYTES / 2 ** 20));
    // Swedish dates are year-month-day.
    saveFile(`snakes-and-ladders-${new Date().toLocaleDateString("sv")}.json`, contents, "application/json");
    setSaved(counts);
  }

  return (
    <section class="card transfer column">
      <header>
        <Standing character="fox" mood={saved ? "happy" : undefined} />
        <h2>{t.everything.saveHeading}</h2>
        <p class="soft">{t.everything.saveHint}</p>
      </header>
      <Button icon="download" look="main" onClick={save}>
        {t.everything.save}
      </Button>
      <div class="stack" role="status">
        {saved && <strong>{t.everything.saved}</strong>}
        <KindList kinds={saved ? kindsIn(saved) : kinds} counts={saved ?? undefined} />
        {isGuest && <p class="soft">{t.everything.operatorOnly}</p>}
      </div>
    </section>
  );
}

type Outcome = Result<Loaded> | FileProblem | "unreadable";

async function loadFile(backend: Backend, chosen: File): Promise<Outcome> {
  const bytes = await bytesOf(chosen, LARGEST_FILE_BYTES);
  const file = bytes ? readEverything(bytes) : "unreadable";
  if (typeof file === "string") return file;
  const loaded = await loadEverything(backend, file);
  await Promise.all(Kind.options.map((kind) => libraryOf(backend, kind).refresh()));
  return loaded;
}

function Problem({ text }: { text: string }): JSX.Element {
  return (
    <p class="transfer-problem">
      <Icon name="warning" />
      <span>{text}</span>
    </p>
  );
}

function Report({ outcome }: { outcome: Outcome }): JSX.Element {
  const words = t.everything;
  const refusal = (cause: string): JSX.Element => <Problem text={`${cause} ${words.unchanged}`} />;
  if (outcome === "oversized") return refusal(words.oversized(LARGEST_FILE_BYTES / 2 ** 20));
  if (typeof outcome === "string") return refusal(words.problems[outcome]);
  if (!outcome.ok) return refusal(outcome.reason === "too-many" ? words.problems.crowded : t.reasons[outcome.reason]);

  const { added, skipped, stoppedBy } = outcome.value;
  return (
    <>
      {stoppedBy && <Problem text={`${t.reasons[stoppedBy]} ${words.stopped}`} />}
      {kindsIn(added).length === 0 ? (
        !stoppedBy && <strong>{words.nothingNew}</strong>
      ) : (
        <>
          <strong>{words.added}</strong>
          <KindList kinds={kindsIn(added)} counts={added} />
        </>
      )}
      {kindsIn(skipped).length > 0 && (
        <>
          <p>{words.skipped}</p>
          <KindList kinds={kindsIn(skipped)} counts={skipped} />
        </>
      )}
    </>
  );
}

function LoadCard(): JSX.Element {
  const backend = useBackend();
  const [outcome, setOutcome] = useState<Outcome | "loading" | null>(null);

  async function load(file: File): Promise<void> {
    if (outcome === "loading") return;
    setOutcome("loading");
    setOutcome(await loadFile(backend, file));
  }

  return (
    <section class="card transfer column">
      <header>
        <Standing character="owl" mood={typeof outcome === "object" && outcome?.ok ? "happy" : undefined} />
        <h2>{t.everything.loadHeading}</h2>
        <p class="soft">{t.everything.loadHint}</p>
      </header>
      <FileButton onFile={load}>{t.everything.load}</FileButton>
      <div class="stack transfer-report" role="status">
        {outcome === "loading" ? <strong>{t.everything.loading}</strong> : outcome && <Report outcome={outcome} />}
        {!outcome && (
          <div class="transfer-drop">
            <Icon name="save" />
          </div>
        )}
      </div>
    </section>
  );
}

export function Everything(): JSX.Element {
  return (
    <Page title={t.records.everything}>
      <div class="spread transfers">
        <SaveCard />
        <LoadCard />
      </div>
    </Page>
  );
}
