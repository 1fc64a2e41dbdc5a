import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";

/** Up to here, checking every page is too quick to notice, so it is done at every start. */
export const ALWAYS_CHECKED_BYTES = 32 * 1024 ** 2;

/**
 * A clean stop leaves a marker file beside a large database, and a start that finds it does not check every page.
 * After a crash there is no marker, and a database that was copied, restored or changed no longer matches it.
 */
export function markCleanStop(file: string): void {
  if (statSync(file).size > ALWAYS_CHECKED_BYTES) writeFileSync(markerFile(file), fingerprint(file));
}

export function wasStoppedCleanly(file: string): boolean {
  return existsSync(markerFile(file)) && readFileSync(markerFile(file), "utf8") === fingerprint(file);
}

export function clearCleanStop(file: string): void {
  rmSync(markerFile(file), { force: true });
}

function markerFile(file: string): string {
  return `${file}-seal`;
}

function fingerprint(file: string): string {
  const { ino, size, mtimeNs } = statSync(file, { bigint: true });
  const logBytes = statSync(`${file}-wal`, { throwIfNoEntry: false })?.size ?? 0;
  return [ino, size, mtimeNs, logBytes].join(" ");
}
