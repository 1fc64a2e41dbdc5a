import "../../../../client/app/hosted.tsx";
import { chooseLanguage } from "../../../../client/i18n/i18n.ts";
import { SYSTEM_CLOCK as clock } from "./clock.ts";

Object.assign(window, { clock, chooseLanguage });
