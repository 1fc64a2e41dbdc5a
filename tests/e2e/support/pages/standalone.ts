import { startStandalone } from "../../../../client/app/start-standalone.ts";
import { localBackend } from "../../../../client/backend/local.ts";
import { loadedDie } from "../../../support/dice.ts";
import { SYSTEM_CLOCK as clock } from "./clock.ts";

const die = loadedDie();
Object.assign(window, { die, clock });
void startStandalone(localBackend({ rollDie: die.roll, clock }));
