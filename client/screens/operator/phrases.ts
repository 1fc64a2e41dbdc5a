import * as en from "../../i18n/en/operator.ts";
import * as es from "../../i18n/es/operator.ts";
import * as hi from "../../i18n/hi/operator.ts";
import { withPhrases } from "../../i18n/i18n.ts";
import * as ur from "../../i18n/ur/operator.ts";

export const t = withPhrases(en, { es, hi, ur });
