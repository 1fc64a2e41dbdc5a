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
import { Choice, Switch } from "../../../ui/choice.tsx";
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

interface SelectProps {
  label: string;
  /** Each value with its name. */
  options: [string, string][];
  value: string | undefined;
  onChange(value: string): void;
}

function Select({ label, options, value, onChange }: SelectProps): JSX.Element {
  return (
    <label class="stack">
      <strong>{label}</strong>
      <select class="field" value={value ?? ""} onChange={(event) => onChange(event.currentTarget.value)}>
        {value === undefined && <option value="">{t.importing.choose}</option>}
        {options.map(([each, name]) => (
          <option key={each} value={each}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Encoding({ choices, onChange }: Omit<ControlProps, "reading">): JSX.Element {
  return (
    <Select
      label={t.importing.encoding}
      options={Object.entries(t.importing.encodings).map(([code, name]) => [code, `${name} (${code})`])}
      value={choices.encoding}
      onChange={(encoding) => onChange({ encoding })}
    />
  );
}

function Sheet({ reading: { sheets = [] }, choices, onChange }: ControlProps): JSX.Element {
  return (
    <Select
      label={t.importing.sheet}
      options={sheets.map((name, index) => [String(index + 1), name])}
      value={choices.sheet?.toString()}
      onChange={(sheet) => onChange({ sheet: Number(sheet) })}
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
      <label class="stack">
        <strong>{t.importing.otherSeparator}</strong>
        <input
          class="field"
          dir="ltr"
          maxLength={10}
          value={SEPARATORS.includes(choices.separator ?? "") ? undefined : choices.separator}
          onInput={(event) => choose(event.currentTarget.value.replace(/"/g, ""))}
        />
      </label>
    </div>
  );
}

function ColumnRoles({ reading, choices, onChange }: ControlProps): JSX.Element {
  const { columns, headings, samples } = reading.layout as Layout;
  const rows = headings ? [headings, ...samples] : samples;
  const setRole = (column: number, role: string): void =>
    onChange({
      ...choices,
      separator: reading.separator,
      answers: undefined,
      columns: columns.map((old, index) => (index === column ? (role as Role) : old)),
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
              <div key={column} class="import-column">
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
