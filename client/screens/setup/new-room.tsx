import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useBackend } from "../../backend/backend.ts";
import { hasFreeSeat, lastPlan, type Mode, orderOf, type Plan } from "../../choices/plan.ts";
import { newSecret } from "../../device/secrets.ts";
import { goInstead } from "../../navigation.ts";
import { attempt } from "../../ui/toast.tsx";
import { Setup } from "./setup.tsx";

export function NewRoom({ mode }: { mode: Mode }): JSX.Element {
  const backend = useBackend();
  const [first] = useState(() => lastPlan(backend, backend.hasNetwork ? mode : "here"));

  async function create(plan: Plan): Promise<void> {
    const { settings, seats } = orderOf(plan);
    const invites = hasFreeSeat(plan);
    const order = { requestId: newSecret(), settings: { ...settings, listed: settings.listed && invites }, seats };
    const { code } = (await attempt(backend.request("room:create", order))) ?? {};
    if (!code) return;
    if (!invites) await attempt(backend.request("room:command", { code, command: { type: "start" } }));
    goInstead({ screen: "room", code });
  }

  return <Setup first={first} onDone={create} />;
}
