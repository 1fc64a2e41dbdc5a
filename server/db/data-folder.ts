import { randomBytes } from "node:crypto";
import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import * as z from "zod/mini";
import { Secret } from "../../shared/room/commands.ts";
import { Database, isBusy } from "./database.ts";
import { isNetworkFolder } from "./network-folder.ts";

export function databaseFile(folder: string): string {
  return join(folder, "snakes.db");
}

export class FolderInUse extends Error {}

/**
 * Keeps a second server out until the returned function is called or the process ends, however it ends.
 * The lock has a file of its own, since on the real database it would block backups.
 */
export function lockFolder(folder: string): () => void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    if (isNetworkFolder(folder)) throw new Error("it is on the network, so name one on this computer with --data-dir");
    // SQLite would open a file that it may not write without a word, and then refuse every roll until a restart.
    const files = readdirSync(folder).filter((name) => /^(snakes\.db(-wal|-shm)?|server\.lock)$/.test(name));
    for (const name of [".", ...files]) accessSync(join(folder, name), constants.W_OK);
    const lock = new Database(join(folder, "server.lock"));
    lock.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
    rmSync(linkFile(folder), { force: true });
    return () => {
      lock.exec("ROLLBACK");
      lock.close();
    };
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (isBusy(error)) throw new FolderInUse(`Another server is already using the data folder ${folder}.`);
    throw new Error(`The data folder ${folder} cannot be used: ${code === "EROFS" ? "it is read-only" : message}.`);
  }
}

function linkFile(folder: string): string {
  return join(folder, "server.link");
}

/** Leaves the operator's link for a second double-click to open. The next server to take the lock removes it. */
export function writeRunningLink(folder: string, link: string): void {
  writeFileSync(linkFile(folder), link, { mode: 0o600 });
}

/** The link of the server that holds the lock. It may still be starting, so this waits for up to ten seconds. */
export async function runningLink(folder: string): Promise<string | undefined> {
  for (let tries = 0; tries < 100; tries++) {
    await sleep(100);
    const link = existsSync(linkFile(folder)) && readFileSync(linkFile(folder), "utf8");
    if (link) return link;
  }
  return undefined;
}

/** What one run of the server leaves for the next. Losing it loses no game. */
const ServerSettings = z.object({ port: z.int().check(z.gte(1), z.lte(65535)), operatorKey: Secret });
type ServerSettings = z.infer<typeof ServerSettings>;

export function readSettings(folder: string): ServerSettings {
  try {
    return ServerSettings.parse(JSON.parse(readFileSync(join(folder, "server.json"), "utf8")));
  } catch {
    return { port: 4100, operatorKey: randomBytes(18).toString("base64url") };
  }
}

export function writeSettings(folder: string, settings: ServerSettings): void {
  const file = join(folder, "server.json");
  writeFileSync(`${file}.new`, JSON.stringify(settings), { mode: 0o600 });
  renameSync(`${file}.new`, file);
}
