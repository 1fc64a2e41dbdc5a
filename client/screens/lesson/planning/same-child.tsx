import type { JSX } from "preact";
import type { earlierLines } from "../../../../shared/library/child-ids.ts";
import { phrases } from "../../../i18n/i18n.ts";
import { isolated } from "../../../i18n/names.ts";

const t = phrases("lesson");

export type Changed = { names: string[] } & ReturnType<typeof earlierLines>;

interface SameChildProps {
  changed: Changed;
  before: string[];
  onChange(changed: Changed): void;
}

/** When some names have gone from a list and others have come, only the teacher knows which were mended. */
export function SameChild({ changed, before, onChange }: SameChildProps): JSX.Element {
  const { names, sure, likely } = changed;
  const gone = [...before.keys()].filter((line) => !sure.includes(line));
  const choose = (at: number, line: number): void =>
    onChange({ ...changed, likely: likely.map((was, each) => (each === at ? line : was === line ? -1 : was)) });
  return (
    <>
      <p>{t.progress.whoIsWho}</p>
      {[...names.keys()]
        .filter((at) => sure[at] === -1)
        .map((at) => (
          <label key={at} class="stack">
            <b translate={false}>{isolated(names[at] ?? "")}</b>
            <select
              class="field"
              value={likely[at]}
              onChange={(event) => choose(at, Number(event.currentTarget.value))}
            >
              <option value={-1}>{t.progress.newChild}</option>
              {gone.map((line) => (
                <option key={line} value={line}>
                  {t.progress.was(isolated(`${before[line]}`), line + 1)}
                </option>
              ))}
            </select>
          </label>
        ))}
    </>
  );
}
