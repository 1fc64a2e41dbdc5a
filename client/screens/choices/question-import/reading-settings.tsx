import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import {
  type Choices,
  type Layout,
  type Reading,
  ROLES,
  type Role,
} from "../../../../shared/files/questions/reading.ts";
import { phrases } from "../../../i18n/i18n.ts";
import { Choice, Labelled, Select, Switch } from "../../../ui/choice.tsx";
import { Fold } from "../../../ui/fold.tsx";
import { shortened } from "./preview.tsx";

const t = phrases("sets");
const SEPARATORS = ["\t", ",", ";", "|"];

type Doubt = "encoding" | "sheet" | "separator" | "columns";

interface ControlProps {
  reading: Reading;
  choices: Choices;
  onChange(choices: Choices): void;
}

/** One control for each thing that the reader may be in doubt about. A change undoes the choices that rested on it. */
const CONTROLS: Record<Doubt, (props: ControlProps) => JSX.Element | null> = {
  encoding: Encoding,
  sheet: Sheet,
  separator: Separator,
  columns: ColumnRoles,
};

/** What the reader has asked about stays in view, so that a first try can be changed. The rest is folded away. */
export function ReadingSettings(props: ControlProps): JSX.Element {
  const { reading, choices } = props;
  const open = reading.offers?.[0] ? undefined : reading.problem;
  const asked = useRef(new Set<string | undefined>()).current.add(open);
  const applies: Record<Doubt, unknown> = {
    encoding: choices.encoding,
    sheet: reading.sheets,
    separator: reading.separator,
    columns: reading.layout,
  };
  const doubts = (Object.keys(CONTROLS) as Doubt[]).filter((doubt) => applies[doubt] || doubt === open);
  const inView = doubts.filter((doubt) => doubt === open || (asked.has(doubt) && choices[doubt]));
  const folded = doubts.filter((doubt) => !inView.includes(doubt));
  function draw(doubt: Doubt): JSX.Element {
    const Control = CONTROLS[doubt];
    return <Control key={doubt} {...props} />;
  }
  return (
    <>
      {inView.map(draw)}
      {folded.length > 0 && (
        <Fold key="fold" icon="settings" title={t.importing.settings}>
          {folded.map(draw)}
        </Fold>
      )}
    </>
  );
}

/** Until one is chosen, a list begins by asking for one. */
const unchosen = (value: unknown): [undefined, string][] =>
  value === undefined ? [[undefined, t.importing.choose]] : [];

export function Encoding({ choices, onChange }: Omit<ControlProps, "reading">): JSX.Element {
  const options = Object.entries(t.importing.encodings).map(([code, name]) => [code, `${name} (${code})`] as const);
  return (
    <Select
      label={t.importing.encoding}
      options={[...unchosen(choices.encoding), ...options]}
      value={choices.encoding}
      onChange={(encoding) => onChange({ encoding })}
    />
  );
}

function Sheet({ reading: { sheets = [] }, choices, onChange }: ControlProps): JSX.Element {
  return (
    <Select
      label={t.importing.sheet}
      options={[...unchosen(choices.sheet), ...sheets.map((name, index) => [index + 1, name] as const)]}
      value={choices.sheet}
      onChange={(sheet) => onChange({ sheet })}
    />
  );
}

function Separator({ reading, choices, onChange }: ControlProps): JSX.Element {
  const isOpen = reading.problem === "separator";
  const chosen = choices.separator ?? (isOpen ? undefined : reading.separator);
  const suggested = choices.separator === undefined && reading.separator ? [reading.separator] : [];
  const choose = (separator: string): void =>
    onChange({ encoding: choices.encoding, separator: separator || undefined });
  return (
    <div class="tiles import-separator">
      <Choice
        label={t.importing.separator}
        options={[...new Set([...SEPARATORS, ...suggested])]}
        value={chosen}
        onChange={choose}
      >
        {(separator) => (separator === "\t" ? t.importing.tab : separator.trim() || "␣␣")}
      </Choice>
      <Labelled label={t.importing.otherSeparator}>
        <input
          class="field"
          dir="ltr"
          maxLength={10}
          value={SEPARATORS.includes(choices.separator ?? "") ? undefined : choices.separator}
          onInput={(event) => choose(event.currentTarget.value.replace(/"/g, ""))}
        />
      </Labelled>
    </div>
  );
}

function ColumnRoles({ reading, choices, onChange }: ControlProps): JSX.Element {
  const { columns, headings, samples } = reading.layout as Layout;
  const rows = headings ? [headings, ...samples] : samples;
  const setRole = (column: number, role: Role): void =>
    onChange({
      ...choices,
      separator: reading.separator,
      answers: undefined,
      columns: columns.map((old, index) => (index === column ? role : old)),
    });
  return (
    <>
      <Switch
        on={headings !== undefined}
        onChange={(on) => onChange({ ...choices, headingRow: on ? samples[0]?.line : 0 })}
      >
        {t.importing.hasHeadings}
      </Switch>
      <div class="tiles import-columns">
        {columns.map(
          (role, column) =>
            rows.some(({ cells }) => cells[column]) && (
              <div key={column} class="import-column well">
                <Select
                  label={t.importing.column(column + 1)}
                  options={ROLES.map((each) => [each, t.importing.roles[each]])}
                  value={role ?? "unused"}
                  onChange={(next) => setRole(column, next)}
                />
                {rows.map(({ line, cells }) => (
                  <p key={line} class="soft one-line" dir="auto">
                    {shortened(cells[column] || "–")}
                  </p>
                ))}
              </div>
            ),
        )}
      </div>
    </>
  );
}
