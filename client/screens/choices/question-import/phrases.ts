import * as enQuestions from "../../../i18n/en/questions.ts";
import * as en from "../../../i18n/en/sets.ts";
import * as esQuestions from "../../../i18n/es/questions.ts";
import * as es from "../../../i18n/es/sets.ts";
import * as hiQuestions from "../../../i18n/hi/questions.ts";
import * as hi from "../../../i18n/hi/sets.ts";
import { withPhrases } from "../../../i18n/i18n.ts";
import * as urQuestions from "../../../i18n/ur/questions.ts";
import * as ur from "../../../i18n/ur/sets.ts";

export const t = withPhrases(
  { ...enQuestions, ...en },
  { es: { ...esQuestions, ...es }, hi: { ...hiQuestions, ...hi }, ur: { ...urQuestions, ...ur } },
);
