// The published types of "papaparse" would bring all of Node's into shared/ and client/.
declare module "papaparse/papaparse.min.js" {
  type Step = { data: string[]; errors: unknown[]; meta: { cursor: number } };
  export function parse(text: string, config: { delimiter: string; newline: string; step(row: Step): void }): void;
  type Quoting = { quotes(cell: unknown): boolean; escapeFormulae: RegExp };
  export function unparse(rows: (string | number)[][], config: Quoting): string;
}
