import type { Phrases } from "../en/index.ts";
import * as boards from "./boards.ts";
import * as common from "./common.ts";
import * as game from "./game.ts";
import * as home from "./home.ts";
import * as lobby from "./lobby.ts";
import * as reasons from "./reasons.ts";
import * as records from "./records.ts";
import * as setup from "./setup.ts";

export const ur: Phrases = { ...common, ...reasons, ...boards, ...home, ...records, ...setup, ...lobby, ...game };
