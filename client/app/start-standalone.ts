import type { Backend } from "../backend/backend.ts";
import { type Route, startNavigation } from "../browser/navigation.ts";
import { startApp } from "./app.tsx";

/** The single file opens on the latest unfinished game, or else on the set-up. */
export async function startStandalone(backend: Backend): Promise<void> {
  const games = await backend.request("games:list", {});
  const latest = games.ok ? games.value[0] : undefined;
  const opening: Route = latest ? { screen: "room", code: latest.code } : { screen: "here" };
  startNavigation({ roomsHavePaths: false, opening: location.hash ? undefined : opening });
  await startApp(backend);
}
