import type * as en from "../en/teams.ts";

export const teams: typeof en.teams = {
  whatClassHas: "آپ کی جماعت میں کیا ہے؟",
  oneScreen: "ایک اسکرین",
  oneScreenHint: "ٹیمیں تختی پر لکھ کر یا ہاتھ اٹھا کر جواب دیتی ہیں",
  devices: "آلات بھی",
  devicesHint: "بچے ٹیبلٹ یا فون سے شامل ہو کر جواب دیتے ہیں",
  unreached: "ابھی تک کوئی آلہ نہیں جڑ سکا۔",
  useOneScreen: "ایک ہی اسکرین پر کھیلیں",
  title: "ایک اسکرین پر ٹیمیں",
  howMany: "کتنی ٹیمیں",
  needsProgram: "بچوں کے پاس آلات ہوں تو سانپ سیڑھی کا پروگرام ان پر سبق چلا سکتا ہے۔",
  everyoneAnswers: "سب جواب سوچیں، پھر دکھائیں!",
  reveal: "جواب دکھائیں",
  skip: "چھوڑیں",
  whoWasRight: "کون سی ٹیمیں صحیح تھیں؟",
  right: "صحیح",
  wrong: "صحیح نہیں",
  toDice: "اب پانسے",
  correct: "نشان بدلیں",
  otherDie: "دوسرا پانسہ",
  takeDie: "چلیں",
};
