import { renderUnicodeCompact } from "uqr";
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
