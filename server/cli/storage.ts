import { homedir } from "node:os";
import { join } from "node:path";

const APP = "snakes-and-ladders";

export function defaultDataFolder(platform: NodeJS.Platform, env: NodeJS.ProcessEnv, home: string = homedir()): string {
  if (platform === "win32") return join(env.LOCALAPPDATA || join(home, "AppData", "Local"), APP);
  if (platform === "darwin") return join(home, "Library", "Application Support", APP);
  return join(env.XDG_DATA_HOME || join(home, ".local", "share"), APP);
}

/** libsql is a native library, and throws on import where it has no build. Call this before importing the store. */
export async function requireSqlite(): Promise<void> {
  try {
    await import("libsql");
  } catch {
    const { platform, arch } = process;
    throw new Error(
      platform === "win32" && arch !== "x64"
        ? `The database library has no build for Windows on ${arch}, so install the x64 edition of Node and then the game again.`
        : `The database library libsql does not load on ${platform} ${arch}; installing the game again may mend it.`,
    );
  }
}
