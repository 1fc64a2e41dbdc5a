import * as en from "../../../i18n/en/ending.ts";
import * as es from "../../../i18n/es/ending.ts";
import * as hi from "../../../i18n/hi/ending.ts";
import { withPhrases } from "../../../i18n/i18n.ts";
import * as ur from "../../../i18n/ur/ending.ts";

export const t = withPhrases(en, { es, hi, ur });
