import { phrases } from "../../i18n/i18n.ts";

export const t = phrases("lesson");
