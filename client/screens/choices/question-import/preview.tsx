import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Candidate, Found, Reading, Skipped } from "../../../../shared/files/questions/reading.ts";
import { phrases } from "../../../i18n/i18n.ts";
import { LongList } from "../../../ui/long-list.tsx";
import { Prompt } from "../question-text.tsx";
import { ItemView, SetWarnings } from "./item-view.tsx";

const t = phrases("questions", "sets");
const QUOTED_LENGTH = 120;
const ROWS_OFFERED = 3;

export function shortened(text: string): string {
  return text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text;
}

const rowOf = ({ row }: Found | Skipped): number => row;
const drawFound = ({ item }: Found, index: number): JSX.Element => <ItemView number={index + 1} item={item} />;

function drawSkipped({ row, reason, text }: Skipped): JSX.Element {
  return (
    <li>
      <p>
        <strong>{t.importing.row(row)}:</strong> {t.skipReasons[reason]}
      </p>
      <p class="soft">
        <Prompt text={shortened(text)} />
      </p>
    </li>
  );
}

/** The start of one likely reading. */
export function FirstRows({ offer: { questions, skipped }, sheet }: { offer: Candidate; sheet?: string }): JSX.Element {
  const counts = [
    t.questionChoice.count(questions.length),
    ...(skipped[0] ? [t.importing.skipped(skipped.length)] : []),
  ];
  return (
    <>
      {sheet && <h3 dir="auto">{sheet}</h3>}
      <p class="soft">{counts.join(t.common.comma)}</p>
      <ol>
        {questions.slice(0, ROWS_OFFERED).map(({ row, item }, index) => (
          <ItemView key={row} number={index + 1} item={{ ...item, prompt: shortened(item.prompt) }} />
        ))}
      </ol>
    </>
  );
}

/** Every skipped row with its reason, and every question with its right answer. */
export function Preview({ reading: { questions, skipped } }: { reading: Reading }): JSX.Element {
  const items = useMemo(() => questions.map(({ item }) => item), [questions]);
  return (
    <>
      <SetWarnings items={items} />
      {skipped.length > 0 && (
        <section class="stack import-skipped well">
          <h3>{t.importing.skipped(skipped.length)}</h3>
          <LongList items={skipped} keyOf={rowOf} class="stack">
            {drawSkipped}
          </LongList>
        </section>
      )}
      {questions.length > 0 && (
        <section>
          <h3>{t.questionChoice.count(questions.length)}</h3>
          <LongList items={questions} keyOf={rowOf} tag="ol">
            {drawFound}
          </LongList>
        </section>
      )}
    </>
  );
}
