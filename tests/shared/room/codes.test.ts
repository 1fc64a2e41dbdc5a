import { expect, test } from "vitest";
import { seededRandom } from "../../../shared/game/random.ts";
import { newCode, normalCode } from "../../../shared/room/codes.ts";

const RUDE =
  "fuck shit cunt dick cock twat wank bitch slut whore piss crap damn porn penis prick bastard clit turd spunk";

test("codes are four letters that spell no rude word, even with its vowels left out", () => {
  const random = seededRandom(1);
  const codes = new Set(Array.from({ length: 100_000 }, () => newCode(random, () => false)));
  const skeletons = RUDE.toUpperCase()
    .replace(/[AEIOU]/g, "")
    .split(" ");
  expect(codes.size).toBeGreaterThan(30_000);
  expect([...codes].filter((code) => !/^[^AEIOUY\W\d]{4}$/.test(code))).toEqual([]);
  expect([...codes].filter((code) => [...skeletons, "KKK", "WTF"].some((word) => code.includes(word)))).toEqual([]);
});

test("codes grow longer when the short ones are taken", () => {
  expect(newCode(seededRandom(1), (code) => code.length < 6)).toHaveLength(6);
});

test("a typed code ignores case, spaces and hyphens", () => {
  expect(normalCode(" bd-g t\n")).toBe("BDGT");
});
