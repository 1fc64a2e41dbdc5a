import { plainNumber } from "../../questions/digits.ts";
import type { Role, TableRow } from "./reading.ts";

const ROWS_SEARCHED = 40;
const LONGEST_HEADING = 200;

const ANSWER = "answers?|ans|respuestas?|उत्तर|जवाब|جواب";
const OPTION = "options?|opt|choices?|alternatives?|opcion|alternativa|विकल्प|آپشن|انتخاب";
const CORRECT = "correct|right|correcta|सही|صحیح|درست";
const LABEL = "(\\d{1,2}|[a-h])";

const whole = (words: string): RegExp => new RegExp(`^(?:${words})$`);

/** The first that matches decides. A `right` column may still turn out to hold keys. */
const HEADINGS: [RegExp, Role][] = [
  [
    whole("(the |your )?questions?( text)?|q|prompt|term|front|word|preguntas?|enunciado|termino|प्रश्न|सवाल|سوال"),
    "question",
  ],
  [/(^| )(incorrect|wrong|distract|decoy|false |foil|erronea|falsa|ग\u093c?लत|غلط)/, "wrong"],
  [whole(`(${CORRECT}) (${OPTION}) (#|no|number|letter)|((${CORRECT}) )?(${ANSWER}) (#|no|number|letter)`), "key"],
  [whole(`(${CORRECT}) ?(${ANSWER}|${OPTION})?( ?\\d)?|(${ANSWER}|${OPTION}) (${CORRECT})( ?\\d)?`), "right"],
  [whole(`${ANSWER}|(answer )?key|solution|definition|meaning|translation|back|solucion|definicion`), "right"],
  [whole(`(${ANSWER}|${OPTION}|answer (?:${OPTION}))? ?#?${LABEL}`), "option"],
  [
    /#|(^| )(no|nr|num|number|id|type|time|timer|seconds|image|picture|link|url|audio|video|explanation|feedback|hints?|notes?|comments?|points?|marks?|score|tags?|category|topic|subject|chapter|unit|lesson|week|page|level|grade|difficulty|source|author|date|example|tiempo|tipo|tema|nivel|notas?|puntos|explicacion|विषय|موضوع)( |$)/,
    "unused",
  ],
];

/** What the two sides of cards are often called. */
const SIDES = whole("english|spanish|french|german|hindi|urdu|ingles|espanol|country|capital|sum|problem|name");

/** Kahoot and Blooket say in the heading that it holds an option's number. */
const SAYS_POSITION = /choose at least one|answer #/i;

/** Without case, accents, and notes such as "(Optional)" or " - max 75 characters". */
function plain(heading: string): string {
  return plainNumber(heading.slice(0, LONGEST_HEADING))
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/(.)\([^)]*\)|\s[-–—]\s.*/gs, "$1")
    .replace(/[\s_:.*?()-]+/g, " ")
    .trim();
}

function roleOf(heading: string): Role | undefined {
  const words = plain(heading);
  const role = HEADINGS.find(([pattern]) => pattern.test(words))?.[1];
  return role === "right" && SAYS_POSITION.test(heading) ? "key" : role;
}

/** The 2 of "Answer 2" or of "Option B". */
export function numberOf(heading: string): number | undefined {
  const [, digits, letter] = /(\d+)$|(?:^| |option|choice|answer)([a-h])$/.exec(plain(heading)) ?? [];
  return letter ? Number.parseInt(letter, 36) - 9 : digits ? Number(digits) : undefined;
}

/** Undefined for a heading that is not known. */
export function rolesOf({ cells }: TableRow): (Role | undefined)[] {
  const words = cells.map(plain);
  const hasSettings = words.some((each) => /^(time limit|time in seconds|question type)$/.test(each));
  // The templates of Kahoot, Blooket and Quizizz hold positions, even when the notes have been cut from their headings.
  const isTemplate =
    hasSettings && (words.includes("question text") || cells.some((cell) => /answer\(s\)/i.test(cell)));
  const holdsKeys = isTemplate && cells.some((cell) => roleOf(cell) === "option");
  return cells.map((cell, column) => {
    if (words[column] === "a" && !words.includes("b")) return "right";
    const role = roleOf(cell);
    return role === "right" && holdsKeys ? "key" : role;
  });
}

/** The first row that names the question's column and an answer's. What is above it is a title. */
export function findHeadings(rows: TableRow[]): TableRow | undefined {
  return rows.slice(0, ROWS_SEARCHED).find((row) => {
    if (row.cells.length < 2) return false;
    const roles = rolesOf(row);
    const options = roles.filter((role) => role === "option");
    return roles.includes("question") && (roles.includes("right") || roles.includes("key") || options.length > 1);
  });
}

/** Whether a row that does not name its columns clearly is still more like headings than like a card. */
export function mayBeHeadings({ cells }: TableRow): boolean {
  const isHeading = (cell: string): boolean => ["question", "right"].includes(roleOf(cell) ?? "");
  return cells.some((cell) => cell.length > 1 && (isHeading(cell) || SIDES.test(plain(cell))));
}
