import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Progress } from "../../../../shared/lesson/views.ts";
import { useAnswer, useBackend } from "../../../backend/backend.ts";
import { sleep } from "../../../browser/sleep.ts";
import { useListener } from "../../../browser/use-listener.ts";
import { language, phrases } from "../../../i18n/i18n.ts";
import { isolated } from "../../../i18n/names.ts";
import { Button } from "../../../ui/button.tsx";
import { Select } from "../../../ui/choice.tsx";
import { Confirm } from "../../../ui/dialog.tsx";
import { valueOrToast } from "../../../ui/toast.tsx";
import { SaveTable } from "../../choices/saving/save-table.tsx";
import { Page } from "../../common/page.tsx";
import { usePrinting } from "../../common/printing.ts";
import { Refused } from "../../common/refused.tsx";
import { classTitle, dayOf } from "../lesson-names.ts";
import { Private } from "../private.tsx";
import { TopicTable } from "./topic-table.tsx";
import { type PupilProgress, progressTable, topicsIn } from "./topics.ts";
import "../report/report.css";
import "./progress.css";

const t = phrases("lesson");

interface ProgressProps {
  progress: Progress;
  onErase(child: string): void;
}

function ProgressPage({ progress, onErase }: ProgressProps): JSX.Element {
  const [chosen, choose] = useState(-1);
  const [erasing, setErasing] = useState<PupilProgress | undefined>(undefined);
  const topics = useMemo(() => topicsIn(progress), [progress]);
  const pupils = useMemo(() => {
    const { compare } = new Intl.Collator(language.get(), { numeric: true });
    return [...progress.pupils].sort((one, other) => compare(one.name, other.name));
  }, [progress]);
  const options = [{ name: t.progress.allTopics }, ...topics].map(({ name }, at) => [at - 1, name] as const);
  const shown = topics[chosen] ? [topics[chosen]] : topics;
  usePrinting();
  const [isPrinting, setPrinting] = useState(false);
  useListener("beforeprint", () => setPrinting(true));
  useListener("afterprint", () => setPrinting(false));

  /** Nothing can be drawn during `print`, so the other lessons are drawn first. */
  async function printAll(): Promise<void> {
    setPrinting(true);
    await sleep(0);
    print();
  }

  function askToErase(event: Event): void {
    event.preventDefault();
    const child = new FormData(event.currentTarget as HTMLFormElement).get("child");
    setErasing(pupils.find(({ id }) => id === child));
  }

  return (
    <Page title={t.progress.title}>
      <div class="card stack">
        <h2>{classTitle(progress.name, pupils.length)}</h2>
        <p class="soft">{topics[0] ? t.progress.hint : t.progress.none}</p>
        {pupils.some(({ ownLevel }) => ownLevel.length > 0) && <p class="soft">{`* ${t.lesson.ownTopic}`}</p>}
      </div>
      {topics[0] && (
        <div class="buttons">
          <Select label={t.setup.questions} quiet options={options} value={chosen} onChange={choose} />
          <Button icon="print" onClick={printAll}>
            {t.common.print}
          </Button>
          <SaveTable name={`progress-${dayOf({ createdAt: Date.now() })}`} rows={() => progressTable(pupils, shown)} />
        </div>
      )}
      {shown.map((topic) => (
        <TopicTable key={topic.key} topic={topic} pupils={pupils} isPrinting={isPrinting} />
      ))}
      <form class="buttons" onSubmit={askToErase}>
        <select class="field" name="child" aria-label={t.progress.erase} required>
          <option value="">{t.progress.erase}</option>
          {pupils.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
        <Button icon="trash" look="glass">
          {t.common.delete}
        </Button>
      </form>
      {erasing && (
        <Confirm
          question={t.lesson.askRemove(isolated(erasing.name))}
          hint={t.progress.eraseHint}
          onYes={() => onErase(erasing.id)}
          onClose={() => setErasing(undefined)}
        />
      )}
    </Page>
  );
}

/** One class's pupils by its lessons, for each topic. */
export function ClassProgress({ id }: { id: string }): JSX.Element {
  const backend = useBackend();
  const answer = useAnswer(
    "class:progress",
    { id },
    { listen: (_, askAgain) => [backend.on("library:changed", ({ kind }) => kind === "class" && askAgain())] },
  );
  const erase = (child: string): unknown => valueOrToast(backend.request("class:erase", { id, child }));
  if (answer?.ok === false) {
    const why = answer.reason === "not-operator" ? t.lesson.operatorOnly : t.reasons[answer.reason];
    return <Refused title={t.progress.title} why={why} />;
  }
  return (
    <Private title={t.progress.title}>
      {answer ? <ProgressPage progress={answer.value} onErase={erase} /> : <Page title={t.common.loading} />}
    </Private>
  );
}
