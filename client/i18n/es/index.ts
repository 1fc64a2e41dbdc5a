import type { Phrases } from "../en/index.ts";
import * as boards from "./start/boards.ts";
import * as common from "./start/common.ts";
import * as game from "./start/game.ts";
import * as home from "./start/home.ts";
import * as lobby from "./start/lobby.ts";
import * as reasons from "./start/reasons.ts";
import * as records from "./start/records.ts";
import * as setup from "./start/setup.ts";

export const es: Phrases = { ...common, ...reasons, ...boards, ...home, ...records, ...setup, ...lobby, ...game };
