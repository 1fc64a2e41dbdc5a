import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Kind } from "../../../../shared/library/kinds.ts";
import { LARGEST_FILE_BYTES } from "../../../../shared/protocol/everything/file.ts";
import { type Counts, countsIn, saveEverything } from "../../../../shared/protocol/everything/transfer.ts";
import { Standing } from "../../../art/standing.tsx";
import { useBackend, useServer } from "../../../backend/backend.ts";
import { libraryOf } from "../../../backend/library.ts";
import { phrases } from "../../../i18n/i18n.ts";
import { Button } from "../../../ui/button.tsx";
import { saveFile } from "../../../ui/files.tsx";
import { showToast, valueOrToast } from "../../../ui/toast.tsx";
import { KindList, kindsIn, type What } from "./kind-list.tsx";

const t = phrases("everything");
const OWN: What[] = ["games", "board", "set"];

export function SaveCard(): JSX.Element {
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
    <section class="card transfer">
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
