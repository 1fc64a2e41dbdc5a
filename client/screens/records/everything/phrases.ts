import * as en from "../../../i18n/en/everything.ts";
import * as es from "../../../i18n/es/everything.ts";
import * as hi from "../../../i18n/hi/everything.ts";
import { withPhrases } from "../../../i18n/i18n.ts";
import * as ur from "../../../i18n/ur/everything.ts";

export const t = withPhrases(en, { es, hi, ur });
