import * as en from "../../i18n/en/editor.ts";
import * as es from "../../i18n/es/editor.ts";
import * as hi from "../../i18n/hi/editor.ts";
import { withPhrases } from "../../i18n/i18n.ts";
import * as ur from "../../i18n/ur/editor.ts";

export const t = withPhrases(en, { es, hi, ur });
