import { TABLE_ANIMALS } from "../../shared/lesson/table-animals.ts";
import { type LanguageCode, language } from "./i18n.ts";

/** In the order of `TABLE_ANIMALS`. */
const ANIMALS: Record<LanguageCode, string> = {
  en: "Tiger,Panda,Dolphin,Giraffe,Penguin,Zebra,Lion,Koala,Peacock,Turtle,Kangaroo,Whale,Butterfly,Cheetah,Parrot,Horse,Eagle,Deer,Squirrel,Swan,Camel,Octopus,Bee,Rhino,Flamingo,Wolf,Seal,Crocodile,Falcon,Yak",
  es: "Tigre,Panda,Delfín,Jirafa,Pingüino,Cebra,León,Koala,Pavo real,Tortuga,Canguro,Ballena,Mariposa,Guepardo,Loro,Caballo,Águila,Ciervo,Ardilla,Cisne,Camello,Pulpo,Abeja,Rinoceronte,Flamenco,Lobo,Foca,Cocodrilo,Halcón,Yak",
  hi: "बाघ,पांडा,डॉल्फ़िन,जिराफ़,पेंगुइन,ज़ेबरा,शेर,कोआला,मोर,कछुआ,कंगारू,व्हेल,तितली,चीता,तोता,घोड़ा,चील,हिरन,गिलहरी,हंस,ऊँट,ऑक्टोपस,मधुमक्खी,गैंडा,फ़्लेमिंगो,भेड़िया,सील,मगरमच्छ,बाज़,याक",
  ur: "ٹائیگر,پانڈا,ڈولفن,زرافہ,پینگوئن,زیبرا,شیر,کوالا,مور,کچھوا,کینگرو,وہیل,تتلی,چیتا,طوطا,گھوڑا,عقاب,ہرن,گلہری,ہنس,اونٹ,آکٹوپس,شہد کی مکھی,گینڈا,فلیمنگو,بھیڑیا,سیل,مگرمچھ,شاہین,یاک",
};

const TABLE: Record<LanguageCode, (animal: string) => string> = {
  en: (animal) => `${animal} table`,
  es: (animal) => `Mesa ${animal}`,
  hi: (animal) => `${animal} टोली`,
  ur: (animal) => `${animal} ٹولی`,
};

/** The name of a lesson's table, such as "Tiger table". */
export function tableName(animal: string): string {
  const code = language.get();
  return TABLE[code](ANIMALS[code].split(",")[(TABLE_ANIMALS as readonly string[]).indexOf(animal)] ?? animal);
}
