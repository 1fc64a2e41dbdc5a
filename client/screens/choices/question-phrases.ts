import * as en from "../../i18n/en/questions.ts";
import * as es from "../../i18n/es/questions.ts";
import * as hi from "../../i18n/hi/questions.ts";
import { withPhrases } from "../../i18n/i18n.ts";
import * as ur from "../../i18n/ur/questions.ts";

export const t = withPhrases(en, { es, hi, ur });
