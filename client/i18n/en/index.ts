import * as boards from "./boards.ts";
import * as common from "./common.ts";
import * as game from "./game.ts";
import * as home from "./home.ts";
import * as lobby from "./lobby.ts";
import * as reasons from "./reasons.ts";
import * as records from "./records.ts";
import * as setup from "./setup.ts";

/** The phrases that load at the start. Those of rarely opened screens come through `withPhrases`. */
export const en = { ...common, ...reasons, ...boards, ...home, ...records, ...setup, ...lobby, ...game };

/** English sets the shape, so a phrase that another language lacks is a type error. */
export type Phrases = typeof en;
