import { mkdtempSync, readSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isSea } from "node:sea";
import { isatty } from "node:tty";
import { pathToFileURL } from "node:url";
import { openBrowser } from "./platform.ts";

/** A double-click starts the one-file program with no arguments. */
export function wasDoubleClicked(): boolean {
  return isSea() && process.argv.length === 2;
}

/** The window that a double-click opens closes with the program, and a Linux desktop opens none at all. */
export function keepOnScreen(message: string): void {
  if (isatty(0)) {
    console.error("Press Enter to close this window.");
    readSync(0, Buffer.alloc(1));
  } else if (!process.env.SNAKES_NO_OPEN) {
    const file = join(mkdtempSync(join(tmpdir(), "snakes-")), "Snakes and Ladders.txt");
    writeFileSync(file, `${message}\n`);
    openBrowser(pathToFileURL(file).href);
  }
}
