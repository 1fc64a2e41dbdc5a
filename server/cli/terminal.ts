import { once } from "node:events";
import { isatty } from "node:tty";
import { Worker } from "node:worker_threads";
import { renderUnicodeCompact } from "uqr";
import type { NetworkInfo } from "../lan/network.ts";

export interface Terminal {
  log(text: string): void;
  warn(text: string): void;
  /** Resolves once everything has been printed. */
  close(): Promise<void>;
}

const PRINTER = `
  const { parentPort } = require("node:worker_threads");
  const screen = new (require("node:tty").WriteStream)(1).on("error", () => {});
  parentPort.on("message", (text) => (text === null ? process.exit() : screen.write(text + "\\n")));
`;

/**
 * Node waits for each write to a terminal, and a terminal stops taking them while text is selected in the Windows
 * console, or after Ctrl-S. So a thread of its own does the printing, and the games go on.
 */
export function openTerminal(): Terminal {
  if (!isatty(1)) return { log: console.log, warn: console.error, close: async () => {} };
  const printer = new Worker(PRINTER, { eval: true });
  const ended = once(printer, "exit").catch(() => {});
  const log = (text: string): void => printer.postMessage(text);
  return {
    log,
    warn: isatty(2) ? log : console.error,
    async close() {
      printer.postMessage(null);
      await ended;
    },
  };
}

/** White on black whatever the terminal's own colours, since a camera needs the code the right way round. */
function qrCode(url: string, colour: boolean): string {
  const lines = renderUnicodeCompact(url, { border: 2 }).split("\n");
  return lines.map((line) => (colour ? `  \x1b[97;40m${line}\x1b[0m` : `  ${line}`)).join("\n");
}

export function banner({ addresses }: NetworkInfo, colour: boolean): string {
  const [best, ...others] = addresses;
  if (!best) return "";
  const lines = [`Snakes and Ladders is ready at ${best.url}`, "", qrCode(best.url, colour), ""];
  for (const { url, adapter } of others) lines.push(`Also at ${url} (${adapter})`);
  return lines.join("\n");
}
