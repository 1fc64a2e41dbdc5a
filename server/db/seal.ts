import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";

/** Up to here, checking every page is too quick to notice, so it is done at every start. */
export const ALWAYS_CHECKED_BYTES = 32 * 1024 ** 2;

/**
 * A clean stop seals a large database, and a start that finds the seal whole does not check every page again.
 * After a crash there is no seal, and a file that was copied, restored or changed no longer matches it.
 */
export function seal(file: string): void {
  if (statSync(file).size > ALWAYS_CHECKED_BYTES) writeFileSync(sealOf(file), fingerprint(file));
}

export function isSealed(file: string): boolean {
  return existsSync(sealOf(file)) && readFileSync(sealOf(file), "utf8") === fingerprint(file);
}

export function breakSeal(file: string): void {
  rmSync(sealOf(file), { force: true });
}

function sealOf(file: string): string {
  return `${file}-seal`;
}

function fingerprint(file: string): string {
  const { ino, size, mtimeNs } = statSync(file, { bigint: true });
  const logBytes = statSync(`${file}-wal`, { throwIfNoEntry: false })?.size ?? 0;
  return [ino, size, mtimeNs, logBytes].join(" ");
}
