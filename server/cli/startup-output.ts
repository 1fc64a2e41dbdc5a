import { spawn } from "node:child_process";
import { renderUnicodeCompact } from "uqr";
import { isEveryAdapter, urlOf } from "../lan/addresses.ts";
import type { NetworkInfo } from "../lan/network.ts";

/** White on black whatever the terminal's own colours, since a camera needs the code the right way round. */
function qrCode(url: string, colour: boolean): string {
  const lines = renderUnicodeCompact(url, { border: 2 }).split("\n");
  return lines.map((line) => (colour ? `  \x1b[97;40m${line}\x1b[0m` : `  ${line}`)).join("\n");
}

export function banner({ addresses }: NetworkInfo, colour: boolean): string {
  const [best, ...others] = addresses;
  if (!best) return "";
  const lines = [`Snakes and Ladders is ready at ${best.url}`, "", qrCode(best.url, colour), ""];
  for (const { url, adapter } of others) lines.push(`Also at ${url} (${adapter})`);
  return lines.join("\n");
}

/** The key is in the fragment, which a browser sends to nobody. */
export function operatorLink(host: string | undefined, port: number, key: string): string {
  return `${urlOf(isEveryAdapter(host) ? "127.0.0.1" : host, port)}/#operator=${key}`;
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
