import type * as en from "../../en/start/boards.ts";

export const boards: typeof en.boards = {
  classic: "कहानी की किताब",
  garden: "बगीचा",
  volcano: "लावा पहाड़",
  beach: "समुद्र तट",
  jungle: "जंगल",
  candy: "मिठाई गली",
  pirates: "लुटेरों का टापू",
  farm: "खेत",
  space: "अंतरिक्ष",
  snow: "बर्फ़ीली चोटी",
  castle: "ड्रैगन का किला",
  pond: "तालाब",
  toybox: "खिलौने",
};
