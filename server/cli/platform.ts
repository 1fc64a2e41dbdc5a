import { spawn } from "node:child_process";
import { homedir } from "node:os";
import { join } from "node:path";

const APP = "snakes-and-ladders";

export function defaultDataFolder(platform: NodeJS.Platform, env: NodeJS.ProcessEnv, home: string = homedir()): string {
  if (platform === "win32") return join(env.LOCALAPPDATA || join(home, "AppData", "Local"), APP);
  if (platform === "darwin") return join(home, "Library", "Application Support", APP);
  return join(env.XDG_DATA_HOME || join(home, ".local", "share"), APP);
}

/** No shell is involved, so nothing in the address can be taken for a command. */
export function browserCommand(platform: NodeJS.Platform, url: string): [string, string[]] {
  if (platform === "win32") return ["rundll32", ["url.dll,FileProtocolHandler", url]];
  return [platform === "darwin" ? "open" : "xdg-open", [url]];
}

/** The link is also printed, so a failure here costs one click. */
export function openBrowser(url: string): void {
  const [command, args] = browserCommand(process.platform, url);
  spawn(command, args, { stdio: "ignore", detached: true })
    .on("error", () => {})
    .unref();
}
