import type { JSX } from "preact";
import type { Kind } from "../../../shared/library/kinds.ts";
import { TEMPORARY } from "../../../shared/room/result.ts";
import { useLibrary } from "../../backend/library.ts";
import { t } from "../../i18n/i18n.ts";
import { Notice } from "../../ui/notice.tsx";

/** Says that a library's changes are waiting in the browser, and also why, if waiting will not help. */
export function UnsentNotice({ kind }: { kind: Kind }): JSX.Element | null {
  const { problem } = useLibrary(kind);
  if (!problem) return null;
  const why = TEMPORARY.includes(problem) ? "" : ` ${t.reasons[problem]}`;
  return <Notice icon="warning" text={t.trouble.unsent + why} />;
}
