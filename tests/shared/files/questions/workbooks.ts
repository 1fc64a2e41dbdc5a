import { strToU8, zipSync } from "fflate";

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/** A number in one of these formats, and text with raised or lowered runs, as in `rich("5", ["2", "superscript"])`. */
const FORMATS = ["General", "m/d/yyyy", "0%", '"£"0.00', "000", '0.0 "cm"', "# ?/?", "h:mm", "[$₹-4009]#,##0"];
export const formatted = (value, format) => ({ value, style: FORMATS.indexOf(format) });
export const rich = (...runs) => ({ runs: runs.map((run) => [run].flat()) });

const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");
const runXml = ([text, script]) => `<r>${script ? `<rPr><vertAlign val="${script}"/></rPr>` : ""}<t>${text}</t></r>`;

function cell(value, column, row) {
  const at = `r="${String.fromCharCode(65 + column)}${row}"`;
  if (value === null) return "";
  if (typeof value === "string") return `<c ${at} t="inlineStr"><is><t>${escaped(value)}</t></is></c>`;
  if (value.runs) return `<c ${at} t="inlineStr"><is>${value.runs.map(runXml).join("")}</is></c>`;
  if (typeof value === "boolean") return `<c ${at} t="b"><v>${Number(value)}</v></c>`;
  return `<c ${at} s="${value.style ?? 0}"><v>${value.value ?? value}</v></c>`;
}

const rowsXml = (rows) =>
  rows
    .map((cells, index) => `<row r="${index + 1}">${cells.map((each, at) => cell(each, at, index + 1)).join("")}</row>`)
    .join("");

/** An .xlsx file. Each sheet is a list of rows, or their XML. */
export function workbook(sheets) {
  const each = (write) => Object.keys(sheets).map((name, index) => write(name, index + 1));
  const parts = {
    "[Content_Types].xml": "<Types/>",
    "_rels/.rels": `<Relationships><Relationship Id="w" Type="${RELATIONS}/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${each(
      (name, n) => `<sheet name="${name}" sheetId="${n}" r:id="rId${n}"/>`,
    ).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each(
      (_, n) => `<Relationship Id="rId${n}" Type="${RELATIONS}/worksheet" Target="worksheets/sheet${n}.xml"/>`,
    ).join("")}<Relationship Id="s" Type="${RELATIONS}/styles" Target="styles.xml"/></Relationships>`,
    "xl/styles.xml": `<styleSheet ${MAIN}><numFmts>${FORMATS.map(
      (code, at) => `<numFmt numFmtId="${164 + at}" formatCode="${escaped(code)}"/>`,
    ).join(
      "",
    )}</numFmts><cellXfs>${FORMATS.map((_, at) => `<xf numFmtId="${164 + at}"/>`).join("")}</cellXfs></styleSheet>`,
    ...Object.fromEntries(
      each((name, n) => [
        `xl/worksheets/sheet${n}.xml`,
        `<worksheet ${MAIN}><sheetData>${Array.isArray(sheets[name]) ? rowsXml(sheets[name]) : sheets[name]}</sheetData></worksheet>`,
      ]),
    ),
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])), { level: 1 });
}

export const KAHOOT_HEADINGS = [
  null,
  "Question - max 120 characters",
  ...[1, 2, 3, 4].map((number) => `Answer ${number} - max 75 characters`),
  "Time limit (sec) – 5, 10, 20, 30, 60, 90, 120, or 240 secs",
  "Correct answer(s) - choose at least one",
];
