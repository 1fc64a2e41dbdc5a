import type * as en from "../en/pupil.ts";

export const pupil: typeof en.pupil = {
  whoAreYou: "आपका नाम क्या है?",
  tapName: "अपना नाम दबाएँ",
  orType: "सूची में नहीं हैं? अपना नाम लिखें।",
  name: "आपका नाम",
  removed: "शिक्षक से कहें कि आपको वापस आने दें।",
  youAreIn: "आप जुड़ गए!",
  waiting: "शिक्षक के तैयार होते ही खेल शुरू होगा।",
  notMe: "यह मैं नहीं",
  who: "इस डिवाइस पर कौन है",
  add: "इस डिवाइस पर किसी और को जोड़ें",
  backTo: (code) => `पाठ ${code} में लौटें`,
  eyes: "ध्यान शिक्षक की ओर",
  wellPlayed: "शाबाश!",
  ownScore: (right, answered) => `${answered} में से आपके ${right} जवाब सही रहे।`,
  classScore: (right) => `पूरी कक्षा के ${right} जवाब सही रहे।`,
  nextCode: "कोई और कोड है?",
};
