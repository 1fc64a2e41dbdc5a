import type { JSX } from "preact";
import type { Kind } from "../../../shared/library/kinds.ts";
import { TEMPORARY } from "../../../shared/room/result.ts";
import { useLibrary } from "../../backend/library.ts";
import { useValue } from "../../browser/observable.ts";
import { t } from "../../i18n/i18n.ts";
import { Notice } from "../../ui/notice.tsx";

/** Says that a library's changes are waiting in the browser, and why, if waiting will not help; or that one met another's. */
export function UnsentNotice({ kind }: { kind: Kind }): JSX.Element | null {
  const { library, problem } = useLibrary(kind);
  const clash = useValue(library.clash);
  if (clash && !problem)
    return <Notice icon="warning" text={t.trouble[clash]} onClose={() => library.clash.set(null)} />;
  if (!problem) return null;
  const why = TEMPORARY.includes(problem) ? "" : ` ${t.reasons[problem]}`;
  return <Notice icon="warning" text={t.trouble.unsent + why} />;
}
