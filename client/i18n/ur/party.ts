import type * as en from "../en/party.ts";

export const cards: typeof en.cards = {
  names: { step: "قدم", two: "دو پانسے", shield: "ڈھال", nudge: "دھکا", banana: "کیلا" },
  hints: {
    step: "پانسہ پھینکنے کی جگہ 1، 2 یا 3 چلیں۔",
    two: "دو پانسے پھینکیں اور ایک چنیں۔",
    shield: "ایک سانپ، دھکے یا کیلے سے بچاتی ہے۔",
    nudge: "کسی کو 1، 2 یا 3 خانے پیچھے کریں۔",
    banana: "اسے چھپائیں۔ جو رکے، ایک قطار پھسلے۔",
  },
  rule: "پانسہ پھینکنے سے پہلے ایک پتا چلیں۔ 1، 2، سانپ یا کیلے پر نیا پتا ملتا ہے، ہاتھ میں تین تک۔",
  hand: "آپ کے پتے",
  play: "پتا چلیں",
  noUse: "یہ پتا ابھی کام کا نہیں۔",
  howFar: "کتنے خانے",
  whom: "کسے",
  earlier: "پیچھے کا خانہ",
  later: "آگے کا خانہ",
  slip: (from, to) => `${from} سے ${to} پر`,
  held: (count) => `پتے: ${count}۔`,
  shielded: "ڈھال لگی ہے",
  plays: (name, card) => `${name} کا پتا: ${card}!`,
  place: (move, moves) => `${moves} میں سے چال ${move}`,
  moments: {
    nudge: (name) => `پیچھے چلو، ${name}!`,
    slip: (name) => `ارے رے، ${name}!`,
    block: (name) => `${name} کی گوٹی بچ گئی!`,
    draw: (name) => `${name} کو ایک پتا`,
  },
};

export const cardMoves: typeof en.cardMoves = {
  step: (name, steps) => `${name} نے ${steps} قدم کا پتا چلا`,
  two: (name) => `${name} نے دو پانسوں کا پتا چلا۔`,
  shield: (name) => `${name} نے ڈھال لگائی۔`,
  banana: (name) => `${name} نے کیلا چھپایا۔`,
  nudge: (name, rival, from, to) => `${name} نے ${rival} کو ${from} سے ${to} پر دھکیلا۔`,
  slip: (name, owners, from, to) => `${name} کی گوٹی ${owners} کے کیلے پر ${from} سے ${to} پر پھسلی۔`,
  climb: (name, from, to) => `${name} کی گوٹی ${from} سے ${to} پر چڑھی۔`,
  slide: (name, from, to) => `${name} کی گوٹی ${from} سے ${to} پر پھسلی۔`,
  draw: (name) => `${name} کو ایک پتا ملا۔`,
  blockedSnake: (name) => `${name} کی ڈھال نے سانپ کو روکا۔`,
  blockedNudge: (name, rival) => `${name} کی ڈھال نے ${rival} کا دھکا روکا۔`,
  blockedBanana: (name, owners) => `${name} کی ڈھال نے ${owners} کے کیلے سے بچایا۔`,
};

export const cardAwards: typeof en.cardAwards = {
  banana: "کیلے کا کمال",
  nudge: "دھکوں کے استاد",
  shield: "سب سے پکی ڈھال",
  cards: "پتوں کے استاد",
};

export const cardFeats: typeof en.cardFeats = {
  banana: (count) => `${count} بار پھسلایا`,
  nudge: (count) => `${count} بار دھکیلا`,
  shield: (count) => `ڈھال نے ${count} بار بچایا`,
  cards: (count) => `${count} بار پتا چلا`,
  leader: (count) => `${count} چال تک آگے`,
  roller: (count) => `${count} بار چال چلی`,
  patient: (count) => `${count} چال تک انتظار`,
  supporter: (count) => `دوسروں کی ${count} چال میں ساتھ`,
};
