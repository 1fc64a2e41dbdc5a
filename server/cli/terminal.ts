import { once } from "node:events";
import { isatty } from "node:tty";
import { Worker } from "node:worker_threads";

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
