import type { Socket as Wire } from "node:net";
import type { Clock } from "../../shared/referee/clock.ts";
import type { Store } from "../../shared/referee/store.ts";
import type { Actor } from "../../shared/room/permissions.ts";
import { type EngineSocket, screen } from "./engine-socket.ts";
import { identify } from "./identity.ts";
import type { Limits } from "./limits.ts";
import { RateLimiter, TokenBucket } from "./token-bucket.ts";

/** A browser opens up to six for the page's files, besides the one for the game. */
const WIRES_PER_CONNECTION = 8;
const ADDRESSES_REMEMBERED = 4096;

type Rationed = "packets" | "messages" | "saves" | "wrongCodes";

interface Address {
  wires: number;
  admitted: number;
  /** Lines that have not yet sent a handshake, the oldest first. */
  waiting: Set<EngineSocket>;
  buckets: Record<Rationed, TokenBucket>;
}

export interface Connection extends Record<Exclude<Rationed, "packets">, RateLimiter> {
  actor: Actor;
}

/** Counts who is connected, by device and by address, and hands each connection its rations. */
export class Admission {
  private readonly addresses = new Map<string, Address>();
  private readonly devices = new Map<string, number>();
  private admitted = 0;

  constructor(
    private readonly limits: Limits,
    private readonly operatorKey: string,
    private readonly store: Store,
    private readonly clock: Clock,
  ) {}

  /** A new TCP connection. */
  onWire(wire: Wire): void {
    const address = this.address(wire.remoteAddress ?? "");
    address.wires++;
    wire.once("close", () => address.wires--);
    if (address.wires > this.limits.connectionsPerAddress * WIRES_PER_CONNECTION) wire.destroy();
  }

  onLine(line: EngineSocket): void {
    const address = this.address(line.remoteAddress);
    const { waiting } = address;
    waiting.add(line);
    line.once("close", () => waiting.delete(line));
    screen(line, this.ration("packets", address), this.limits.backlog, this.clock);
    if (waiting.size > this.limits.connectionsPerAddress) waiting.values().next().value?.close(true);
  }

  /** Who a handshake is from, or the reason to turn it away. A line is admitted once at most. */
  admit(line: EngineSocket, auth: Record<string, unknown>): Connection | "wrong-protocol" | "bad-request" | "too-many" {
    const address = this.address(line.remoteAddress);
    const actor = address.waiting.has(line) ? identify(auth, this.operatorKey) : "bad-request";
    if (typeof actor === "string") return actor;
    if (!actor.isOperator && !this.hasRoomFor(actor.device, address)) return "too-many";

    address.waiting.delete(line);
    this.count(actor.device, address, 1);
    line.once("close", () => this.count(actor.device, address, -1));
    return {
      actor,
      messages: this.ration("messages", address),
      saves: this.ration("saves", address),
      wrongCodes: this.ration("wrongCodes", address),
    };
  }

  /** When the places are taken, as many again are kept for devices that are in the middle of a game. */
  private hasRoomFor(device: string, address: Address): boolean {
    const { connections, connectionsPerAddress, connectionsPerDevice } = this.limits;
    if ((this.devices.get(device) ?? 0) >= connectionsPerDevice) return false;
    const fullness = Math.max(address.admitted / connectionsPerAddress, this.admitted / connections);
    return fullness < 1 || (fullness < 2 && this.store.unfinished(device).length > 0);
  }

  private count(device: string, address: Address, change: 1 | -1): void {
    this.admitted += change;
    address.admitted += change;
    const open = (this.devices.get(device) ?? 0) + change;
    if (open > 0) this.devices.set(device, open);
    else this.devices.delete(device);
  }

  private ration(kind: Rationed, address: Address): RateLimiter {
    return new RateLimiter(this.limits[kind], address.buckets[kind], this.clock.now());
  }

  /** An address outlives its connections, or connecting again would refill its buckets. */
  private address(ip: string): Address {
    const known = this.addresses.get(ip);
    if (known) return known;
    for (const [old, { wires, admitted, waiting }] of this.addresses) {
      if (this.addresses.size < ADDRESSES_REMEMBERED) break;
      if (wires + admitted + waiting.size === 0) this.addresses.delete(old);
    }
    const bucket = (kind: Rationed): TokenBucket => new TokenBucket(this.limits[kind].address, this.clock.now());
    const buckets = {
      packets: bucket("packets"),
      messages: bucket("messages"),
      saves: bucket("saves"),
      wrongCodes: bucket("wrongCodes"),
    };
    const address = { wires: 0, admitted: 0, waiting: new Set<EngineSocket>(), buckets };
    this.addresses.set(ip, address);
    return address;
  }
}
