import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useBackend } from "../../backend/backend.ts";
import { goInstead, route } from "../../browser/navigation.ts";
import { onDemand } from "../../ui/on-demand.tsx";
import { valueOrToast } from "../../ui/toast.tsx";
import { lastPlan, type Mode } from "../choices/last-plan.ts";
import { hasFreeSeat, type Plan, roomRequestOf } from "../choices/plan.ts";
import { useRequestId } from "../choices/use-request-id.ts";
import { Setup } from "./setup.tsx";

const TeamsSetup = onDemand(() => import("./teams-setup.tsx").then((module) => module.TeamsSetup));

/** `draft` is the plan that the player left here to visit the editor, or one that teams will practise. */
export function NewRoom({ mode, draft }: { mode: Mode | "teams"; draft: Plan | undefined }): JSX.Element {
  const backend = useBackend();
  const [first] = useState(() => draft ?? lastPlan(backend, backend.hasNetwork && mode !== "teams" ? mode : "here"));
  const idOf = useRequestId();

  async function create(plan: Plan): Promise<void> {
    const setUpAt = route.get();
    const request = roomRequestOf(plan);
    const requestId = idOf(request);
    const { code } = (await valueOrToast(backend.request("room:create", { ...request, requestId }))) ?? {};
    if (!code) return;
    if (!hasFreeSeat(plan)) await valueOrToast(backend.request("room:command", { code, command: { type: "start" } }));
    if (route.get() === setUpAt) goInstead({ screen: "room", code });
  }

  return mode === "teams" ? <TeamsSetup first={draft} onDone={create} /> : <Setup first={first} onDone={create} />;
}
