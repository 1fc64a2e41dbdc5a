import * as en from "../../../i18n/en/pupil.ts";
import * as es from "../../../i18n/es/pupil.ts";
import * as hi from "../../../i18n/hi/pupil.ts";
import { withPhrases } from "../../../i18n/i18n.ts";
import * as ur from "../../../i18n/ur/pupil.ts";

export const t = withPhrases(en, { es, hi, ur });
