import { withoutPunctuation } from "../../shared/room/codes.ts";
import { sendUnsent } from "../backend/library.ts";
import { remoteBackend } from "../backend/remote.ts";
import { route, startNavigation } from "../browser/navigation.ts";
import { takeFromAddress } from "../browser/secrets.ts";
import { t } from "../i18n/i18n.ts";
import { showToast, valueOrToast } from "../ui/toast.tsx";
import { startApp } from "./app.tsx";
import { findIdentity, takeKeyFromAddress } from "./identity.ts";

if (location.hash) history.replaceState(history.state, "", withoutPunctuation(location.href));
const keyInLink = takeKeyFromAddress();
const seatKey = takeFromAddress("seat");
// A link that differs only after the # does not load the page again by itself.
addEventListener("hashchange", () => /^#(operator|seat)=/.test(location.hash) && location.reload());

const identity = findIdentity(keyInLink);
const backend = remoteBackend(identity);
sendUnsent(backend);
startNavigation({ roomsHavePaths: true });

const opened = route.get();
const taking =
  seatKey &&
  opened.screen === "room" &&
  backend.request("room:command", { code: opened.code, command: { type: "take", key: seatKey } });
// A refusal cannot be shown until the phrases have loaded.
void startApp(backend).then(async () => {
  if (taking) void valueOrToast(taking);
  if (keyInLink !== undefined && (await identity).operator !== keyInLink) showToast(t.hosting.wrongLink);
});
