import * as boards from "./start/boards.ts";
import * as common from "./start/common.ts";
import * as game from "./start/game.ts";
import * as home from "./start/home.ts";
import * as lobby from "./start/lobby.ts";
import * as reasons from "./start/reasons.ts";
import * as records from "./start/records.ts";
import * as setup from "./start/setup.ts";

/** The phrases that load at the start. Those of rarely opened screens come through `withPhrases`. */
export const en = { ...common, ...reasons, ...boards, ...home, ...records, ...setup, ...lobby, ...game };

/** English sets the shape, so a phrase that another language lacks is a type error. */
export type Phrases = typeof en;
