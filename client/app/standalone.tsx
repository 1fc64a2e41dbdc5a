import { rollDie } from "../../shared/game/random.ts";
import { SYSTEM_CLOCK } from "../../shared/referee/clock.ts";
import { localBackend } from "../backend/local.ts";
import { random } from "../browser/secrets.ts";
import { startStandalone } from "./start-standalone.ts";

void startStandalone(localBackend({ rollDie: () => rollDie(random), clock: SYSTEM_CLOCK }));
