import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Kind } from "../../../../shared/library/kinds.ts";
import { type FileProblem, LARGEST_FILE_BYTES, readEverything } from "../../../../shared/protocol/everything/file.ts";
import { type Loaded, loadEverything } from "../../../../shared/protocol/everything/transfer.ts";
import type { Result } from "../../../../shared/room/result.ts";
import { Icon } from "../../../art/icon.tsx";
import { Standing } from "../../../art/standing.tsx";
import { type Backend, useBackend } from "../../../backend/backend.ts";
import { libraryOf } from "../../../backend/library.ts";
import { phrases } from "../../../i18n/i18n.ts";
import { bytesOf, FileButton } from "../../../ui/files.tsx";
import { KindList, kindsIn } from "./kind-list.tsx";

const t = phrases("everything");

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

export function LoadCard(): JSX.Element {
  const backend = useBackend();
  const [outcome, setOutcome] = useState<Outcome | "loading" | null>(null);

  async function load(file: File): Promise<void> {
    if (outcome === "loading") return;
    setOutcome("loading");
    setOutcome(await loadFile(backend, file));
  }

  return (
    <section class="card transfer">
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
