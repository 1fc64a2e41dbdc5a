import type * as en from "../en/review.ts";

export const story: typeof en.story = {
  chart: "ہر چال پر جیت کا امکان",
  turningPoint: "یہاں بازی پلٹی",
  snake: (square, name, before, after) => `${square} کے سانپ سے ${name} کا امکان ${before} سے ${after} ہو گیا۔`,
  ladder: (square, name, before, after) => `${square} کی سیڑھی سے ${name} کا امکان ${before} سے ${after} ہو گیا۔`,
  bump: (others, name, before, after) => `${others} کی گوٹی کٹنے سے ${name} کا امکان ${before} سے ${after} ہو گیا۔`,
  roll: (die, name, before, after) => `${die} آنے سے ${name} کا امکان ${before} سے ${after} ہو گیا۔`,
  working: "امکان کا حساب لگ رہا ہے…",
  replay: "پھر دیکھیں",
  earlier: "پچھلی چال",
  later: "اگلی چال",
  place: (roll, rolls) => `${rolls} میں سے چال ${roll}`,
  beginning: "سب شروع پر ہیں۔",
};

export const fairness: typeof en.fairness = {
  rolls: (count) => `${count} بار پھینکا`,
  times: (face, count) => `${face} آیا: ${count} بار`,
  together: (count) => `کل ملا کر ${count} بار`,
  tooFew: (needed) => `ابھی کہنا مشکل ہے۔ کم از کم ${needed} بار پھینکنا ہو گا۔`,
  verdicts: { usual: "کچھ عجیب نہیں۔", unusual: "عجیب ہے، مگر ایسا ہوتا ہے۔", rare: "بہت عجیب!" },
  asUneven: (percent) => `ٹھیک پانسے میں بھی ${percent} موقعوں پر اتنا یا اس سے زیادہ فرق آتا ہے۔`,
  smallSample:
    "ٹوٹی لکیر برابر حصہ دکھاتی ہے۔ ایک کھیل میں چالیں کم ہوتی ہیں، اس لیے اونچ نیچ عام ہے، اور پانسے کی ہلکی خرابی نظر نہیں آئے گی۔",
  bothDice: "دونوں پانسے گنے جاتے ہیں، چنے گئے ہوں یا نہیں۔",
  everyRoll: "ساری چالیں",
  notPicked: (die) => `دوسرے پانسے پر ${die} تھا۔`,
};
