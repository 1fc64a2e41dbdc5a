import { Service } from "bonjour-service";
import { type DnsRecord, sameName } from "./mdns.ts";

export const SERVICE_TYPE = "_http._tcp.local";
const APP = "snakes-and-ladders";
/** The TXT entry that tells our servers from printers and routers. */
export const APP_TXT_ENTRY = `app=${APP}`;

/** What one server says about itself by mDNS. */
export interface ServiceRecord {
  /** 1 for snakes.local, 2 for snakes-2.local and so on. */
  ordinal: number;
  host: string;
  instance: string;
  address: string;
  port: number;
  records: DnsRecord[];
}

export function serviceRecordFor(ordinal: number, address: string, port: number): ServiceRecord {
  const host = ordinal === 1 ? "snakes.local" : `snakes-${ordinal}.local`;
  const name = ordinal === 1 ? "Snakes and Ladders" : `Snakes and Ladders ${ordinal}`;
  const unused = (): void => {};
  const service = new Service({ name, host, port, type: "http", txt: { app: APP, path: "/" } }, unused, unused);
  // bonjour-service would list every adapter, Docker's and VPNs' included.
  const described = service.records().filter(({ type }) => type !== "A" && type !== "AAAA") as DnsRecord[];
  const located: DnsRecord = { name: host, type: "A", ttl: 120, data: address };
  // `flush` makes caches drop what they held under the name, such as our last address. PTR names are shared.
  const records = [...described, located].map((record) => ({ ...record, flush: record.type !== "PTR" }));
  return { ordinal, host, instance: service.fqdn, address, port, records };
}

/** Whether this record is someone else's use of one of the service's names. */
export function contradicts(record: DnsRecord, { host, instance, address, port }: ServiceRecord): boolean {
  if (record.ttl === 0) return false;
  if (record.type === "A") return sameName(record.name, host) && record.data !== address;
  if (record.type !== "SRV" || !sameName(record.name, instance)) return false;
  return record.data.port !== port || !sameName(record.data.target, host);
}

/** Of two that want a name at the same moment the higher address has it, then the higher port (RFC 6762, 8.2). */
export function yieldsTo(proposed: DnsRecord[], service: ServiceRecord): boolean {
  const conflicts = proposed.filter((record) => contradicts(record, service));
  const bytes = (address: string): Buffer => Buffer.from(address.split(".").map(Number));
  const byAddress = conflicts.find((record) => record.type === "A");
  if (byAddress?.type === "A") return bytes(byAddress.data).compare(bytes(service.address)) > 0;
  return conflicts.some((record) => record.type === "SRV" && record.data.port >= service.port);
}
