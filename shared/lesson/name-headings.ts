import { filledCount, type Row } from "../files/table.ts";

/** For each child in a row, the columns that make up their name. */
export type NameColumns = number[][];

const ROWS_SEARCHED = 20;
const CHILD =
  "(student|pupil|child|children|learner|alumn[oa]|estudiante)s?( as?)?|छात्र|छात्रा|विद्यार्थी|طالب ?علم|طلبہ|بچے";
const LAST =
  "(last|family) ?name|surname|(primer |segundo )?apellidos?( ?\\d| [pm]aterno)?|उपनाम|कुलनाम|सरनेम|अंतिम नाम|(خاندانی|آخری) نام";
const FIRST =
  "(first|given|full|display) ?names?|forenames?|names?|nombres?( completo)?|((पहला|प्रथम|पूरा) )?नाम|((پہلا|پورا|مکمل) )?نام";
/** Whole headings only, so that a parent's name or a user name is never taken for the child's. */
const whole = (words: string): RegExp =>
  new RegExp(`^((${CHILD})( का| کا| کے)? |legal |preferred )?(${words})( (of|of the|del?|de la)? ?(${CHILD}))?$`);
const FAMILY_NAME = whole(LAST);
const NAME = whole(`${CHILD}|((${LAST}) (y |and )?)?(${FIRST})( (y |and )?(${LAST}))?`);
/** Titles and totals, and the rows that Canvas and Google Classroom put among the children. */
const OTHER_ROW =
  /^(points( possible)?|date|student test|test student|boys|girls|sep)$|^(class|year|grade|total|teacher|clase|curso|grado|lista|कक्षा|कुल|جماعت|کلاس)( |\d|$)|(^| )(register|roster|class list|सूची|فہرست)( |$)/;

/** In small letters, without accents, punctuation or a note in brackets. */
function plain(text: string): string {
  const bare = text
    .slice(0, 200)
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\u0300-\u036f]|['’]s\b|\(.*/g, "");
  return (bare.normalize().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join(" ");
}

export const isNotAChild = (text: string): boolean =>
  text.startsWith("```") || [NAME, FAMILY_NAME, OTHER_ROW].some((words) => words.test(plain(text)));

const TITLE_WORD =
  /^(the|mrs?|ms|miss|los|las|sra?) |(^| )(class|team|group|room|list|term|club|school|grupo|equipo|समूह|टीम|گروپ|ٹیم)( |$)/;

/** Whether the first line of a list has a title's words, or a form that none of the names under it has. */
export function mayBeTitle([first = "", ...others]: string[]): boolean {
  const forms = [/\p{Nd}/u, /:$/, /^\P{Ll}*\p{Lu}{3}\P{Ll}*$/u].map(
    (form) => (text: string) => form.test(text.slice(0, 200)),
  );
  const words = (text: string): number => plain(text).split(" ").length;
  const isOddLength =
    others[2] && others.every((text) => (words(first) === 1 ? words(text) > 1 : words(first) > words(text) + 1));
  const standsOut = [...forms, (text: string) => TITLE_WORD.test(plain(text))].some(
    (has) => has(first) && !others.some(has),
  );
  return !!others[1] && (!!isOddLength || standsOut);
}

/** Each column of names with its surnames. Columns under the same heading are one list, printed side by side. */
export function nameColumns({ cells }: Row): NameColumns[] {
  const words = cells.slice(0, 100).map(plain);
  const where = (heading: RegExp): number[] => words.flatMap((each, at) => (heading.test(each) ? at : []));
  const [names, surnames] = [where(NAME), where(FAMILY_NAME)];
  // A Spanish name has two surnames. Elsewhere a second such column is another spelling, or another child's.
  const areParts = new Set(surnames.map((at) => words[at]?.includes("apellido") && words[at])).size > 1;
  const withSurnames = (at: number): number[] => [
    at,
    ...(areParts ? surnames : [surnames[names.indexOf(at)] ?? surnames[0] ?? -1]),
  ];
  const headings = new Set(names.map((at) => words[at]));
  return [...headings].map((heading) => names.filter((at) => words[at] === heading).map(withSurnames));
}

export function findHeadings(rows: Row[]): Row | undefined {
  return rows.slice(0, ROWS_SEARCHED).find((row) => filledCount(row) > 1 && nameColumns(row)[0]);
}
