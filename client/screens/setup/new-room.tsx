import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useBackend } from "../../backend/backend.ts";
import { goInstead, route } from "../../browser/navigation.ts";
import { newSecret } from "../../browser/secrets.ts";
import { attempt } from "../../ui/toast.tsx";
import { hasFreeSeat, lastPlan, type Mode, orderOf, type Plan } from "../choices/plan.ts";
import { Setup } from "./setup.tsx";

export function NewRoom({ mode }: { mode: Mode }): JSX.Element {
  const backend = useBackend();
  const [first] = useState(() => lastPlan(backend, backend.hasNetwork ? mode : "here"));
  // The same order keeps the same id, so that a second try after a lost answer finds the room of the first.
  const [requestIds] = useState(() => new Map<string, string>());

  async function create(plan: Plan): Promise<void> {
    const setUpAt = route.get();
    const order = orderOf(plan);
    const requestId = requestIds.get(JSON.stringify(order)) ?? newSecret();
    requestIds.set(JSON.stringify(order), requestId);
    const { code } = (await attempt(backend.request("room:create", { ...order, requestId }))) ?? {};
    if (!code) return;
    if (!hasFreeSeat(plan)) await attempt(backend.request("room:command", { code, command: { type: "start" } }));
    if (route.get() === setUpAt) goInstead({ screen: "room", code });
  }

  return <Setup first={first} onDone={create} />;
}
