import type * as en from "../../en/start/common.ts";

export const common: typeof en.common = {
  title: "साँप-सीढ़ी",
  back: "वापस",
  close: "बंद करें",
  cancel: "रहने दें",
  done: "हो गया",
  delete: "मिटाएँ",
  home: "पहला पन्ना",
  language: "भाषा",
  sound: "आवाज़",
  fullScreen: "पूरी स्क्रीन",
  loading: "एक पल…",
  justNow: "अभी-अभी",
  ownBoard: "मेरा बोर्ड",
  comma: ", ",
  room: (code) => `कमरा ${code}`,
  lesson: (code) => `पाठ ${code}`,
  print: "छापें",
  allMuted: "सभी डिवाइसों पर आवाज़ बंद की गई है।",
};

export const characters: typeof en.characters = {
  fox: "लोमड़ी",
  frog: "मेंढक",
  rabbit: "खरगोश",
  owl: "उल्लू",
  cat: "बिल्ली",
  elephant: "हाथी",
  bear: "भालू",
  chick: "चिड़िया",
  robot: "रोबोट",
  bolt: "बोल्ट",
  gizmo: "गिज़मो",
};

export const trouble: typeof en.trouble = {
  offline: "कनेक्शन टूट गया। फिर जोड़ रहे हैं…",
  blocked: "यह ब्राउज़र कुछ सेव नहीं करने देता। खेल चलेगा, पर यहाँ कुछ याद नहीं रहेगा।",
  full: "इस ब्राउज़र में जगह नहीं बची। खेल चलेगा, पर यहाँ कुछ नया याद नहीं रहेगा।",
  setsNotKept: "सवालों के सेट सुरक्षित नहीं रखे जा रहे: इस ब्राउज़र में उनकी जगह बंद है या भर गई है। खेल फिर भी चलेगा।",
  damaged: "सेव किया हुआ कुछ डेटा खराब था। उसे अलग रख दिया गया है, बाकी सब ठीक है।",
  cannotSave: "सर्वर सेव नहीं कर पा रहा: शायद डिस्क भर गई है। सेव होते ही खेल आगे चलेगा।",
  unsent: "आपके नए बदलाव अभी सर्वर तक नहीं पहुँचे। यह पेज खुला रखें।",
  bothKept: "इसे कहीं और भी बदला गया था, इसलिए दोनों रूप रखे गए हैं।",
  notDeleted: "इसे कहीं और बदला गया था, इसलिए इसे हटाया नहीं गया।",
  crashed: "अरे, कुछ गड़बड़ हो गई",
  gameIsSafe: "आपका खेल सेव है।",
  reload: "खेल पर लौटें",
  gone: "यह खेल अब यहाँ सहेजा हुआ नहीं है।",
};
