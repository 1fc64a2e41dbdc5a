// The published types of "papaparse" would bring all of Node's into shared/ and client/.
declare module "papaparse/papaparse.min.js" {
  interface Step {
    data: string[];
    errors: { type: string }[];
    meta: { cursor: number; delimiter: string };
  }

  export function parse(
    text: string,
    config: { delimiter: string; delimitersToGuess: string[]; newline: string; step(row: Step): void },
  ): void;

  export function unparse(
    rows: (string | number)[][],
    config: { quotes(cell: unknown): boolean; escapeFormulae: RegExp },
  ): string;
}
