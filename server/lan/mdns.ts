import type { EventEmitter } from "node:events";
import { promisify } from "node:util";
import { Bonjour } from "bonjour-service";
import { type Adapter, inSubnet } from "./adapters.ts";

export const MDNS_PORT = 5353;

export type DnsRecord = { name: string; ttl: number; flush?: boolean } & (
  | { type: "A" | "PTR"; data: string }
  | { type: "SRV"; data: { target: string; port: number } }
  | { type: "TXT"; data: Buffer[] }
  | { type: "NSEC"; data: { nextDomain: string; rrtypes: string[] } }
);

export interface Packet {
  id: number;
  type: "query" | "response";
  flags: number;
  questions: { name: string; type: string }[];
  answers: DnsRecord[];
  authorities: DnsRecord[];
  additionals: DnsRecord[];
}

export interface Peer {
  address: string;
  port: number;
}

/** mDNS on one adapter. */
export interface MdnsSocket {
  adapter: Adapter;
  /** Receives packets from this adapter's subnet, our own included, until the returned function is called. */
  listen(type: Packet["type"], handler: (packet: Packet, from: Peer) => void): () => void;
  /** To everyone, unless a peer is named. Never rejects. */
  send(packet: Partial<Packet>, to?: Peer): Promise<void>;
  close(): Promise<void>;
}

/** bonjour-service keeps its socket private, which is why its version is pinned. */
interface Responder {
  mdns: EventEmitter & {
    send(packet: Partial<Packet>, to: Peer | undefined, done: (error: Error | null) => void): void;
  };
}

const AUTHORITATIVE = 1 << 10;

export const sameName = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();
export const recordsIn = (packet: Packet): DnsRecord[] => [...packet.answers, ...packet.additionals];

function causeOf(error: NodeJS.ErrnoException): string {
  if (error.code === "EADDRINUSE") return `another program holds port ${MDNS_PORT}`;
  return `the system refused multicast with ${error.code ?? error.message}`;
}

/** `onFailure` is called at most once, with a clause that names the cause, and never after `close`. */
export function openMdns(adapter: Adapter, onFailure: (cause: string) => void): MdnsSocket {
  let working = true;
  const fail = (error: Error): void => {
    if (!working) return;
    working = false;
    onFailure(causeOf(error));
  };

  // Naming the interface lets multicast work without a default route.
  const options: object = { interface: adapter.address, bind: "0.0.0.0" };
  const bonjour = new Bonjour(options, fail);
  const { mdns } = (bonjour as unknown as { server: Responder }).server;
  // Without both this listener and the callback above, a socket error ends the process.
  mdns.on("error", fail);
  // Other warnings are about packets that could not be decoded.
  mdns.on("warning", (error: NodeJS.ErrnoException) => error.syscall === "addMembership" && fail(error));

  return {
    adapter,
    listen(type, handler) {
      const listener = (packet: Packet, from: Peer): void => {
        if (from.port !== 0 && inSubnet(from.address, adapter.cidr)) handler(packet, from);
      };
      mdns.on(type, listener);
      return () => mdns.off(type, listener);
    },
    async send(packet, to) {
      const flags = packet.type === "response" ? AUTHORITATIVE : 0;
      try {
        await promisify(mdns.send)({ ...packet, flags }, to);
      } catch (error) {
        // One peer that cannot be answered is no reason to stop.
        if (!to) fail(error as Error);
      }
    },
    close() {
      working = false;
      return new Promise((resolve) => bonjour.destroy(resolve));
    },
  };
}
