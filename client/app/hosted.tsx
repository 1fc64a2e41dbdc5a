import * as z from "zod/mini";
import { Secret } from "../../shared/room/commands.ts";
import { sendUnsent } from "../backend/library.ts";
import { remoteBackend } from "../backend/remote.ts";
import { route, startNavigation } from "../browser/navigation.ts";
import { newSecret, takeFromAddress } from "../browser/secrets.ts";
import { preference } from "../storage/preferences.ts";
import { valueOrToast } from "../ui/toast.tsx";
import { startApp } from "./app.tsx";

const token = preference("token", Secret, "");
if (!token.get()) token.set(newSecret());

const operator = preference<string | undefined>("operator", z.optional(Secret), undefined);
const operatorKey = takeFromAddress("operator");
if (operatorKey) operator.set(operatorKey);
const seatKey = takeFromAddress("seat");
// A link that differs only after the # does not load the page again by itself.
addEventListener("hashchange", () => /^#(operator|seat)=/.test(location.hash) && location.reload());

const backend = remoteBackend({ token: token.get(), operator: operator.get() });
sendUnsent(backend);
startNavigation({ roomsHavePaths: true });

const opened = route.get();
const taking =
  seatKey &&
  opened.screen === "room" &&
  backend.request("room:command", { code: opened.code, command: { type: "take", key: seatKey } });
// A refusal cannot be shown until the phrases have loaded.
void startApp(backend).then(() => void (taking && valueOrToast(taking)));
