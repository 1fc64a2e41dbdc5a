import { homedir } from "node:os";
import { join } from "node:path";

const APP = "snakes-and-ladders";

export function defaultDataFolder(platform: NodeJS.Platform, env: NodeJS.ProcessEnv, home: string = homedir()): string {
  if (platform === "win32") return join(env.LOCALAPPDATA || join(home, "AppData", "Local"), APP);
  if (platform === "darwin") return join(home, "Library", "Application Support", APP);
  return join(env.XDG_DATA_HOME || join(home, ".local", "share"), APP);
}
