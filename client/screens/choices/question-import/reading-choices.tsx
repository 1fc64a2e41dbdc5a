import type { JSX } from "preact";
import type { Choices, Doubt, Layout, Reading, Role } from "../../../../shared/files/questions/reading.ts";
import { ROLES } from "../../../../shared/files/questions/reading.ts";
import { Button } from "../../../ui/button.tsx";
import { Choice, Switch } from "../../../ui/choice.tsx";
import { Prompt } from "../question-text.tsx";
import { t } from "./phrases.ts";
import { shortened } from "./preview.tsx";

const SEPARATORS = ["\t", ",", ";", "|"];

interface ControlProps {
  reading: Reading;
  choices: Choices;
  onChange(choices: Choices): void;
}

/** One control for each thing that the reader may be in doubt about. A change undoes the choices that rested on it. */
export const CONTROLS: Record<Doubt, (props: ControlProps) => JSX.Element | null> = {
  encoding: Encoding,
  sheet: Sheet,
  separator: Separator,
  columns: ColumnRoles,
  answers: Answers,
};

interface SelectProps {
  label: string;
  /** Each value with its name. */
  options: [string, string][];
  value: string | undefined;
  onChange(value: string): void;
}

function Select({ label, options, value, onChange }: SelectProps): JSX.Element {
  return (
    <label class="import-field">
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

function Encoding({ choices, onChange }: ControlProps): JSX.Element {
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
        look="segments"
        options={[...new Set([...SEPARATORS, ...suggested])]}
        value={chosen}
        onChange={choose}
      >
        {(separator) => (separator === "\t" ? t.importing.tab : separator.trim() || "␣␣")}
      </Choice>
      <label class="import-field">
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
    onChange({ ...choices, columns: columns.map((old, index) => (index === column ? (role as Role) : old)) });
  return (
    <>
      {(!headings || choices.headingRow) && (
        <Switch
          on={headings !== undefined}
          onChange={(on) => onChange({ ...choices, headingRow: on ? samples[0]?.row : undefined })}
        >
          {t.importing.hasHeadings}
        </Switch>
      )}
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
                {rows.map(({ row, cells }) => (
                  <p key={row} class="soft one-line" dir="auto">
                    {shortened(cells[column] || "–")}
                  </p>
                ))}
              </div>
            ),
        )}
      </div>
      {reading.problem === "columns" && !choices.columns && (
        <Button icon="check" look="main" onClick={() => onChange({ ...choices, columns })}>
          {t.importing.useColumns}
        </Button>
      )}
    </>
  );
}

function Answers({ reading: { example }, choices, onChange }: ControlProps): JSX.Element {
  return (
    <>
      {example && (
        <p class="soft">
          {t.importing.row(example.row)}: <Prompt text={shortened(example.cells.filter(Boolean).join(" · "))} />
        </p>
      )}
      <Choice<"text" | "position">
        label={t.importing.answers}
        look="segments"
        options={["text", "position"]}
        value={choices.answers}
        onChange={(answers) => onChange({ ...choices, columns: undefined, answers })}
      >
        {(each) => t.importing.answersAs[each]}
      </Choice>
    </>
  );
}
