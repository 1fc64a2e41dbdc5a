import * as en from "../../../i18n/en/library.ts";
import * as es from "../../../i18n/es/library.ts";
import * as hi from "../../../i18n/hi/library.ts";
import { withPhrases } from "../../../i18n/i18n.ts";
import * as ur from "../../../i18n/ur/library.ts";

export const t = withPhrases(en, { es, hi, ur });
