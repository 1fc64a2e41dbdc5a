import type { Phrases } from "../en/index.ts";
import { boards, characters, common, reasons, trouble } from "./common.ts";
import { editor, mistakes } from "./editor.ts";
import { access, game, menu, moves, outcomes } from "./game.ts";
import { home, records } from "./home.ts";
import { invite, lobby, together } from "./network.ts";
import { operator } from "./operator.ts";
import { fairness, story } from "./review.ts";
import { rules, setup } from "./setup.ts";

export const hi: Phrases = {
  common,
  characters,
  boards,
  reasons,
  trouble,
  home,
  records,
  setup,
  rules,
  game,
  moves,
  outcomes,
  menu,
  access,
  story,
  fairness,
  lobby,
  invite,
  together,
  editor,
  mistakes,
  operator,
};
