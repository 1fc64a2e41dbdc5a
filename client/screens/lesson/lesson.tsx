import type { JSX } from "preact";
import { useServer } from "../../backend/backend.ts";
import { t } from "../../i18n/i18n.ts";
import { onDemand } from "../../ui/on-demand.tsx";
import { Page } from "../common/page.tsx";
import { PupilScreen } from "./pupil/pupil.tsx";

const Projector = onDemand(() => import("./projector/projector.tsx").then((module) => module.Projector));

/** What a lesson's code opens: the projector for the operator, and a way in for everyone else. */
export function LessonScreen({ code }: { code: string }): JSX.Element {
  const server = useServer();
  if (!server) return <Page title={t.common.loading} />;
  return server.isOperator ? <Projector code={code} /> : <PupilScreen key={code} code={code} />;
}
