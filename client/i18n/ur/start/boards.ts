import type * as en from "../../en/start/boards.ts";

export const boards: typeof en.boards = {
  classic: "کہانی کی کتاب",
  garden: "باغ",
  volcano: "آتش فشاں",
  beach: "ساحل",
  jungle: "جنگل",
  candy: "مٹھائی گلی",
  pirates: "قزاقوں کا جزیرہ",
  farm: "کھیت",
  space: "خلا",
  snow: "برفانی چوٹی",
  castle: "ڈریگن کا قلعہ",
  pond: "تالاب",
  toybox: "کھلونے",
};
