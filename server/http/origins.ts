import type { IncomingHttpHeaders } from "node:http";
import { isIP } from "node:net";

const HOST_HEADER = /^(?:\[([\da-f:.]+)\]|([\w.-]+?)\.?)(?::\d{1,5})?$/i;
/** Home routers add these to a machine's name. None can be registered on the internet. */
const HOME_DOMAINS = ["", ".lan", ".home", ".home.arpa", ".localdomain", ".internal"];

export type OriginCheck = (headers: IncomingHttpHeaders) => boolean;

/**
 * `Host` must be a name that no outside site can own, which stops DNS rebinding.
 * `Origin`, when a browser sends one, must be this server, which stops other sites' pages.
 */
export function originCheck(machineName: string, publicUrl: string | undefined): OriginCheck {
  const machine = machineName.toLowerCase();
  const published = publicUrl === undefined ? undefined : new URL(publicUrl);
  const names = [
    "localhost",
    machine,
    published?.hostname,
    ...HOME_DOMAINS.map((domain) => machine.split(".")[0] + domain),
  ];

  return ({ host = "", origin }) => {
    const [, bracketed, plain] = HOST_HEADER.exec(host) ?? [];
    const name = (bracketed ?? plain)?.toLowerCase();
    if (!name || !(isIP(name) || name.endsWith(".local") || names.includes(name))) return false;
    if (origin === undefined || origin === published?.origin) return true;
    return ["http", "https"].some((scheme) => origin.toLowerCase() === `${scheme}://${host.toLowerCase()}`);
  };
}
