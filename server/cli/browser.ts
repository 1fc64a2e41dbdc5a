import { spawn } from "node:child_process";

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
