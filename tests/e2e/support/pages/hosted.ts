import "../../../../client/app/hosted.tsx";
import { iosPlace } from "../../../../client/browser/ios-place.ts";
import { chooseLanguage } from "../../../../client/i18n/i18n.ts";
import { SYSTEM_CLOCK as clock } from "./clock.ts";

Object.assign(window, { clock, chooseLanguage, iosPlace });
