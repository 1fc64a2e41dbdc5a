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
