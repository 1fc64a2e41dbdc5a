import * as en from "../../../i18n/en/review.ts";
import * as es from "../../../i18n/es/review.ts";
import * as hi from "../../../i18n/hi/review.ts";
import { withPhrases } from "../../../i18n/i18n.ts";
import * as ur from "../../../i18n/ur/review.ts";

export const t = withPhrases(en, { es, hi, ur });
