import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Kind } from "../../../../shared/library/kinds.ts";
import type { FileProblem } from "../../../../shared/protocol/everything/archive.ts";
import { type Counts, type Progress, readEverything } from "../../../../shared/protocol/everything/file.ts";
import { LARGEST_FILE_BYTES } from "../../../../shared/protocol/everything/limits.ts";
import { type Loaded, loadEverything } from "../../../../shared/protocol/everything/load.ts";
import { type Saved, saveEverything } from "../../../../shared/protocol/everything/save.ts";
import type { Result } from "../../../../shared/room/result.ts";
import { Icon, type IconName } from "../../../art/icon.tsx";
import { Standing } from "../../../art/standing.tsx";
import { type Backend, useBackend, useServer } from "../../../backend/backend.ts";
import { libraryOf } from "../../../backend/library.ts";
import { sleep } from "../../../browser/sleep.ts";
import { language, phrases } from "../../../i18n/i18n.ts";
import { isolated } from "../../../i18n/names.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { Confirm } from "../../../ui/dialog.tsx";
import { bytesOf, FileButton, saveFile } from "../../../ui/files.tsx";
import { showToast } from "../../../ui/toast.tsx";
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
    <ul class="kind-list tiles">
      {kinds.map((what) => (
        <li key={what} class="with-ends">
          <Icon name={ICONS[what]} />
          <span>{t.everything.kinds[what]}</span> <strong>{counts?.[what]}</strong>
        </li>
      ))}
    </ul>
  );
}

const MEGABYTES = LARGEST_FILE_BYTES / 2 ** 20;
const DRAW_MS = 50;
const DAY_AND_TIME = { day: "numeric", month: "short", year: "numeric", hour: "numeric", minute: "2-digit" } as const;

/** Runs one long task at a time, and gives its bar while it does. */
function useProgress(label: string): [JSX.Element | null, (task: (onProgress: Progress) => Promise<void>) => unknown] {
  const [share, setShare] = useState<number | null>(null);
  let drawnAt = 0;
  async function onProgress(done: number): Promise<void> {
    // A hidden page's timers are slowed to one a second.
    if (document.hidden || performance.now() - drawnAt < DRAW_MS) return;
    setShare(done);
    await sleep(0);
    drawnAt = performance.now();
  }
  function run(task: (onProgress: Progress) => Promise<void>): unknown {
    if (share !== null) return undefined;
    setShare(0);
    return task(onProgress).finally(() => setShare(null));
  }
  const bar = (
    <>
      <strong>{label}</strong>
      <progress aria-label={label} value={share ?? 0} />
    </>
  );
  return [share === null ? null : bar, run];
}

/** A damaged board, set or class list is shown nowhere else, so it is deleted here. */
function LeftOut({ what, name, id }: Saved["leftOut"][number]): JSX.Element | null {
  const backend = useBackend();
  const [step, setStep] = useState<"shown" | "asking" | "deleted">("shown");
  async function remove(id: string): Promise<void> {
    const kind = Kind.parse(what);
    // A file that has been loaded since may have mended it.
    const sound = await backend.request("library:get", { kind, id });
    const answer = sound.ok && !sound.value ? await backend.request("library:delete", { kind, id }) : sound;
    if (answer.ok) setStep("deleted");
    else showToast(t.reasons[answer.reason]);
  }
  if (step === "deleted") return null;
  return (
    <Problem text={t.everything.leftOut(t.everything.kinds[what], isolated(name))}>
      {id && <IconButton icon="trash" look="plain" label={t.common.delete} onClick={() => setStep("asking")} />}
      {id && step === "asking" && (
        <Confirm
          question={t.everything.askDelete(isolated(name))}
          hint={what === "class" ? t.everything.deleteClassHint : t.records.forgetHint}
          onYes={() => remove(id)}
          onClose={() => setStep("shown")}
        />
      )}
    </Problem>
  );
}

const OWN: What[] = ["games", "board", "set"];

function SaveCard(): JSX.Element {
  const backend = useBackend();
  const isOperator = useServer()?.isOperator;
  const isGuest = backend.hasNetwork && !isOperator;
  const [saved, setSaved] = useState<Omit<Saved, "chunks"> | null>(null);
  const [bar, run] = useProgress(t.everything.saving);
  const kinds: What[] = isGuest ? OWN : isOperator ? ["results", ...OWN, "class", "lessons"] : ["results", ...OWN];

  async function save(onProgress: Progress): Promise<void> {
    const libraries = Kind.options.filter((kind) => kinds.includes(kind)).map((kind) => libraryOf(backend, kind));
    const problem = (await Promise.all(libraries.map((library) => library.allSent()))).find(Boolean);
    if (problem) return showToast(t.reasons[problem]);
    const file = await saveEverything(backend, onProgress);
    if (!file.ok) {
      return showToast(file.reason === "too-big" ? t.everything.tooLargeToSave(MEGABYTES) : t.reasons[file.reason]);
    }
    const { chunks, counts, leftOut } = file.value;
    if (kindsIn(counts).length + leftOut.length === 0) return showToast(t.everything.empty);
    // Swedish dates are year-month-day. Safari would unpack a file whose name ended in .zip.
    const name = `snakes-and-ladders-${new Date().toLocaleDateString("sv")}.snakes`;
    saveFile(name, new Blob(chunks as BlobPart[]), "application/octet-stream");
    setSaved({ counts, leftOut });
  }

  return (
    <section class="card transfer column">
      <header class="with-start">
        <Standing character="fox" mood={saved ? "happy" : undefined} />
        <h2>{t.everything.saveHeading}</h2>
        <p class="soft">{t.everything.saveHint}</p>
      </header>
      <Button icon="download" look="main" onClick={() => run(save)}>
        {t.everything.save}
      </Button>
      <div class="stack" role="status">
        {bar ?? (saved && <strong>{t.everything.saved}</strong>)}
        <KindList kinds={saved ? kindsIn(saved.counts) : kinds} counts={saved?.counts} />
        {saved?.leftOut.map((item) => (
          <LeftOut key={item.what + (item.id ?? item.name)} {...item} />
        ))}
        {isGuest && <p class="soft">{t.everything.operatorOnly}</p>}
      </div>
    </section>
  );
}

type Outcome = Result<Loaded> | FileProblem | "unreadable";

async function loadFile(backend: Backend, chosen: File, onProgress: Progress): Promise<Outcome> {
  if (chosen.size > LARGEST_FILE_BYTES) return "oversized";
  const bytes = await bytesOf(chosen, LARGEST_FILE_BYTES);
  const file = bytes ? await readEverything(bytes, (share) => onProgress(share / 4)) : "unreadable";
  if (typeof file === "string") return file;
  const loaded = await loadEverything(backend, file, (share) => onProgress((1 + 3 * share) / 4));
  await Promise.all(Kind.options.map((kind) => libraryOf(backend, kind).refresh()));
  return loaded;
}

function Problem({ text, children }: { text: string; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="transfer-problem well with-ends">
      <Icon name="warning" />
      <span>{text}</span>
      {children}
    </div>
  );
}

function Report({ outcome }: { outcome: Outcome }): JSX.Element {
  const words = t.everything;
  const refusal = (cause: string): JSX.Element => <Problem text={`${cause} ${words.unchanged}`} />;
  if (outcome === "oversized") return refusal(words.oversized(MEGABYTES));
  if (typeof outcome === "string") return refusal(words.problems[outcome]);
  if (!outcome.ok) return refusal(outcome.reason === "too-many" ? words.problems.crowded : t.reasons[outcome.reason]);

  const { added, skipped, keptBoth, differing, ended, stoppedBy } = outcome.value;
  const dates = new Intl.DateTimeFormat(`${language.get()}-u-nu-latn`, DAY_AND_TIME);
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
      {keptBoth.length > 0 && <p>{words.keptBoth(keptBoth.map(isolated).join(t.common.comma))}</p>}
      {ended > 0 && <p>{words.ended(ended)}</p>}
      {differing.length > 0 && <p>{words.differing}</p>}
      {differing.map(({ what, names, at }, index) => {
        const parts = [words.kinds[what], names.map(isolated).join(t.common.comma), dates.format(at)];
        return <Problem key={index} text={parts.filter(Boolean).join(" · ")} />;
      })}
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
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const [bar, run] = useProgress(t.everything.loading);
  const load = (file: File): unknown =>
    run(async (onProgress) => setOutcome(await loadFile(backend, file, onProgress)));

  return (
    <section class="card transfer column">
      <header class="with-start">
        <Standing character="owl" mood={typeof outcome === "object" && outcome?.ok ? "happy" : undefined} />
        <h2>{t.everything.loadHeading}</h2>
        <p class="soft">{t.everything.loadHint}</p>
      </header>
      <FileButton onFile={load}>{t.everything.load}</FileButton>
      <div class="stack transfer-report" role="status">
        {bar ?? (outcome && <Report outcome={outcome} />)}
        {!outcome && !bar && (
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
