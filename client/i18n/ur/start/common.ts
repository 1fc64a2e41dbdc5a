import type * as en from "../../en/start/common.ts";

export const common: typeof en.common = {
  title: "سانپ سیڑھی",
  back: "واپس",
  close: "بند کریں",
  cancel: "رہنے دیں",
  done: "ہو گیا",
  delete: "مٹائیں",
  home: "پہلا صفحہ",
  language: "زبان",
  sound: "آواز",
  fullScreen: "پوری اسکرین",
  loading: "ایک لمحہ…",
  justNow: "ابھی ابھی",
  ownBoard: "میرا بورڈ",
  comma: "، ",
  room: (code) => `کمرہ ${code}`,
  lesson: (code) => `سبق ${code}`,
  print: "چھاپیں",
  allMuted: "سب ڈیوائسوں پر آواز بند کی گئی ہے۔",
};

export const characters: typeof en.characters = {
  fox: "لومڑی",
  frog: "مینڈک",
  rabbit: "خرگوش",
  owl: "الو",
  cat: "بلی",
  elephant: "ہاتھی",
  bear: "بھالو",
  chick: "چڑیا",
  robot: "روبوٹ",
  bolt: "بولٹ",
  gizmo: "گزمو",
};

export const trouble: typeof en.trouble = {
  offline: "رابطہ ٹوٹ گیا۔ پھر جوڑ رہے ہیں…",
  blocked: "یہ براؤزر کچھ محفوظ نہیں کرنے دیتا۔ کھیل چلے گا، مگر یہاں کچھ یاد نہیں رہے گا۔",
  full: "اس براؤزر میں جگہ نہیں بچی۔ کھیل چلے گا، مگر یہاں کچھ نیا یاد نہیں رہے گا۔",
  setsNotKept:
    "سوالوں کے سیٹ حفاظت سے نہیں رکھے جا رہے: اس براؤزر میں ان کی جگہ بند ہے یا بھر گئی ہے۔ کھیل پھر بھی چلے گا۔",
  damaged: "کچھ محفوظ ڈیٹا خراب تھا۔ اسے الگ رکھ دیا گیا ہے، باقی سب ٹھیک ہے۔",
  cannotSave: "سرور محفوظ نہیں کر پا رہا: شاید ڈسک بھر گئی ہے۔ محفوظ ہوتے ہی کھیل آگے چلے گا۔",
  unsent: "آپ کی تازہ تبدیلیاں ابھی سرور تک نہیں پہنچیں۔ یہ صفحہ کھلا رکھیں۔",
  bothKept: "اسے کہیں اور بھی بدلا گیا تھا، اس لیے دونوں صورتیں رکھی گئی ہیں۔",
  notDeleted: "اسے کہیں اور بدلا گیا تھا، اس لیے اسے حذف نہیں کیا گیا۔",
  crashed: "اوہو، کچھ گڑبڑ ہو گئی",
  gameIsSafe: "آپ کا کھیل محفوظ ہے۔",
  reload: "کھیل پر لوٹیں",
  gone: "یہ کھیل اب یہاں محفوظ نہیں ہے۔",
};
