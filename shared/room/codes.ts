import * as z from "zod/mini";
import { type Random, randomText } from "../game/random.ts";

// No vowels, so no words. No Q, V or Z either: they are misread, or stand in for other letters.
const LETTERS = "BCDFGHJKLMNPRSTWX";
const RUDE_WITHOUT_VOWELS =
  /F.?[CK]|SH.?T|CNT|KNT|D.?CK|DK|CCK|CK|KK|XX|SX|NG|FG|WTF|STF|FF|PSS|PRN|TWT|BTC|BCH|SLT|WNK|JWS|DMN|CRP|TTS|PNS|BJ|HH|SS|RP|MRD|PT|BC|MC|BDS|JD|CLT|WHR|MLF|TRD|STD|DLD|PHK|PNK|SMN|SCM|HTL|GTF|SFW|LSD|THC|BLW|BLLS|JRK|PMP|SPC|CHNK|RCST/;

const SHORTEST = 4;
const TRIES_PER_LENGTH = 8;

/** Four letters, growing by one whenever that length is crowded. */
export function newCode(random: Random, isTaken: (code: string) => boolean): string {
  for (let clashes = 0; ; ) {
    const code = randomText(random, SHORTEST + Math.floor(clashes / TRIES_PER_LENGTH), LETTERS);
    if (RUDE_WITHOUT_VOWELS.test(code)) continue;
    if (!isTaken(code)) return code;
    clashes++;
  }
}

/** A link in a message often takes the sentence's punctuation with it, which a browser may have escaped. */
export function withoutPunctuation(link: string): string {
  return link.replace(/(?:%[\da-f]{2}|[^\p{L}\p{N}_-]){1,12}$/iu, "");
}

export function normalCode(typed: string): string {
  return withoutPunctuation(typed).replace(/[\s-]/g, "").toUpperCase();
}

/** A room's or a lesson's, however it was typed. */
export const Code = z.string().check(z.maxLength(32), z.overwrite(normalCode));
