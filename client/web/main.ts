import { rollDie } from "../../shared/game/random.ts";
import { SYSTEM_CLOCK } from "../../shared/referee/clock.ts";
import { startStandalone } from "../app/start-standalone.ts";
import { localBackend } from "../backend/local.ts";
import { iosPlace } from "../browser/ios-place.ts";
import { route } from "../browser/navigation.ts";
import { random } from "../browser/secrets.ts";
import { keepOffline } from "./offline.ts";
import "./safe-area.css";

// An iPad calls itself a Mac.
if (
  /iPhone|iPad/.test(navigator.userAgent) ||
  (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1)
) {
  iosPlace.set((navigator as { standalone?: boolean }).standalone ? "app" : "tab");
}

// Firefox asks the player, so this waits until there is something to keep.
const stopWaiting = route.subscribe(({ screen }) => {
  if (!["room", "boards", "questions", "everything"].includes(screen)) return;
  stopWaiting();
  navigator.storage?.persist?.().catch(() => {});
});

const backend = localBackend({ rollDie: () => rollDie(random), clock: SYSTEM_CLOCK });
// The set-up is fetched beside the phrases, and the rest of the game only after both.
const setUp = import("../screens/setup/new-room.tsx");
void Promise.allSettled([startStandalone(backend), setUp]).then(() => keepOffline(backend));
