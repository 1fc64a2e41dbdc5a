import { plainNumber } from "../../questions/digits.ts";
import type { Row } from "../table.ts";
import { OPTION, placeOf } from "./keys.ts";
import type { Role } from "./reading.ts";

const ROWS_SEARCHED = 40;
const ANSWER = "answers?|ans|respuestas?|उत्तर|जवाब|جواب";
const CORRECT = "correct|right|correcta|सही|صحیح|درست";
const NUMBER = "#|no|number|letter|index";
const LABEL = "\\d{1,2}|[a-hकखगघङअबसदابپتجد]|الف";
const LAST_LABEL = new RegExp(`(?:^|[ #]|[a-z](?=\\d)|option|choice|answer)(${LABEL})$`);
const QUESTION = "(the |your )?questions?( text)?|q|prompt|term|front|word|preguntas?|enunciado|termino|प्रश्न|सवाल|سوال";
const DETAILS =
  /#|(^| )(no|nr|num|number|id|type|typing|time|timer|seconds|link|url|audio|video|explanation|feedback|hints?|notes?|comments?|points?|marks?|score|tags?|markup|category|topic|subject|chapter|unit|lesson|week|page|level|grade|difficulty|source|author|date|example|tiempo|tipo|tema|nivel|notas?|puntos|explicacion|विषय|अंक|व्याख्या|موضوع|وضاحت)( |$)/;
export const PICTURE = /image|picture|photo|img|foto|चित्र|तस्वीर|تصویر/i;
const whole = (words: string): RegExp => new RegExp(`^(?:${words})$`);

/** The first that matches decides. A `right` column may still turn out to hold keys. */
const HEADINGS: [RegExp, Role][] = [
  [whole(QUESTION), "question"],
  [PICTURE, "unused"],
  [/(^| )(incorrect|wrong|distract|decoy|false |foil|erronea|falsa|ग\u093c?लत|غلط)/, "wrong"],
  [whole(`(${CORRECT}) ((${OPTION}) )?(${NUMBER})|((${CORRECT}) )?(${ANSWER}) (${NUMBER})`), "key"],
  [whole(`(${CORRECT}) ?(${ANSWER}|${OPTION})?( ?\\d)?|(${ANSWER}|${OPTION}) (${CORRECT})( ?\\d)?`), "right"],
  [whole(`${ANSWER}|(answer )?key|solution|definition|meaning|translation|back|solucion|definicion`), "right"],
  [whole(`(${ANSWER}|${OPTION}|answer (?:${OPTION}))? ?#?(${LABEL})|${OPTION}`), "option"],
  [DETAILS, "unused"],
];

/** Without case, accents, and notes such as "(Optional)" or " - max 75 characters". */
function plain(heading: string): string {
  const words = plainNumber(heading.slice(0, 200)).replace(/([a-z])([A-Z])/g, "$1 $2");
  const bare = words.normalize("NFD").replace(/[\u0300-\u036f]|\(s\)/gi, "");
  const short = bare.normalize().replace(/(.)\([^)]{2,}\)|\s[-–—]\s.*/gs, "$1");
  const parts = short.toLowerCase().match(/[^\s_:.*?()-]+/g) ?? [];
  return parts.join(" ");
}

export function roleOf(heading: string): Role | undefined {
  const words = plain(heading);
  return HEADINGS.find(([pattern]) => pattern.test(words))?.[1];
}

/** The 2 of "Answer 2" or of "Option B". */
export function numberOf(heading: string): number | undefined {
  return roleOf(heading) && placeOf(LAST_LABEL.exec(plain(heading))?.[1] ?? "");
}

/** The headings of Kahoot, Blooket or Quizizz, whose answers are positions, even with their notes cut off. */
export function isTemplate({ cells }: Row): boolean {
  const has = (pattern: RegExp): boolean => cells.some((cell) => pattern.test(cell));
  const hasSettings = has(/^(time limit|time in seconds|question type)/i) && has(/^question text|answer\(s\)/i);
  return (hasSettings || has(/choose at least one|answer #\)/i)) && cells.some((cell) => roleOf(cell) === "option");
}

/** Undefined for a heading that is not known. */
export function rolesOf(row: Row): (Role | undefined)[] {
  const [words, holdsKeys] = [row.cells.map(plain), isTemplate(row)];
  const roles = row.cells.map((cell, at) => (words[at] === "a" && !words.includes("b") ? "right" : roleOf(cell)));
  return roles.map((role) => (role === "right" && holdsKeys ? "key" : role));
}

/** The first row that names the question's column and an answer's. */
export function findHeadings(rows: Row[]): Row | undefined {
  return rows.slice(0, ROWS_SEARCHED).find((row) => {
    const roles = rolesOf({ ...row, cells: row.cells.slice(0, 100) });
    if (row.cells.some((cell, at) => /[?؟]$/.test(cell) && at < roles.indexOf("question") && !roles[at])) return false;
    const options = roles.filter((role) => role === "option");
    return roles.includes("question") && (roles.includes("right") || roles.includes("key") || options.length > 1);
  });
}
