import { localBackend } from "../backend/local.ts";
import { type Route, startNavigation } from "../browser/navigation.ts";
import { startApp } from "./app.tsx";

const backend = localBackend();

void backend.request("games:list", {}).then((games) => {
  const latest = games.ok ? games.value[0] : undefined;
  const opening: Route = latest ? { screen: "room", code: latest.code } : { screen: "here" };
  startNavigation({ roomsHavePaths: false, opening: location.hash ? undefined : opening });
  return startApp(backend);
});
