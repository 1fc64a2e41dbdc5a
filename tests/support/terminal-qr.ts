import { stripVTControlCharacters } from "node:util";
import jsQR from "jsqr";

const SCALE = 4;
const LIT_HALVES = ["█▀", "█▄"];

/** What a camera reads from the last QR code in this output, drawn as light characters on a dark terminal. */
export function scanTerminal(output: string) {
  const code = stripVTControlCharacters(output)
    .replaceAll("\r", "")
    .match(/(^ {2}[█▀▄ ]+\n)+/gm)
    .at(-1);
  const lines = code.split("\n").slice(0, -1);
  const rows = lines.flatMap((line) => LIT_HALVES.map((lit) => [...line].map((cell) => lit.includes(cell))));
  const [width, height] = [rows[0].length * SCALE, rows.length * SCALE];
  const pixels = Uint8ClampedArray.from({ length: width * height * 4 }, (_, byte) => {
    const pixel = byte >> 2;
    return rows[Math.floor(pixel / width / SCALE)][Math.floor((pixel % width) / SCALE)] ? 255 : 0;
  });
  return jsQR(pixels, width, height, { inversionAttempts: "dontInvert" })?.data;
}
