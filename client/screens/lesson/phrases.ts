import * as en from "../../i18n/en/lesson.ts";
import * as es from "../../i18n/es/lesson.ts";
import * as hi from "../../i18n/hi/lesson.ts";
import { withPhrases } from "../../i18n/i18n.ts";
import * as ur from "../../i18n/ur/lesson.ts";

export const t = withPhrases(en, { es, hi, ur });
