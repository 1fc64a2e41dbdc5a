import type { Socket as TcpSocket } from "node:net";
import { Handshake, PROTOCOL } from "../../shared/protocol/messages.ts";
import type { Clock } from "../../shared/referee/clock.ts";
import type { Store } from "../../shared/referee/store.ts";
import type { Actor } from "../../shared/room/permissions.ts";
import { digest, isSameSecret } from "../http/identity.ts";
import type { EngineSocket } from "./engine-internals.ts";
import type { Limits, RateName } from "./limits.ts";
import { filterPackets } from "./packet-filter.ts";
import { RateLimiter, TokenBucket } from "./rate-limiter.ts";

/** A browser opens up to six for the page's files, besides the one for the game. */
const TCP_SOCKETS_PER_CONNECTION = 8;
const ADDRESSES_REMEMBERED = 4096;

interface Address {
  tcpSockets: number;
  admitted: number;
  /** Connections that have not yet sent a handshake, the oldest first, with their limits on packets. */
  waiting: Map<EngineSocket, RateLimiter>;
  buckets: Partial<Record<RateName, TokenBucket>>;
}

export interface Connection extends Record<Exclude<RateName, "packets">, RateLimiter> {
  actor: Actor;
}

/** Counts who is connected, by device and by address, and hands each connection its rate limiters. */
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

  onTcpSocket(tcpSocket: TcpSocket): void {
    const address = this.address(tcpSocket.remoteAddress ?? "");
    address.tcpSockets++;
    tcpSocket.once("close", () => address.tcpSockets--);
    if (address.tcpSockets > this.limits.connections.address * TCP_SOCKETS_PER_CONNECTION) tcpSocket.destroy();
  }

  onEngineSocket(engineSocket: EngineSocket): void {
    const address = this.address(engineSocket.remoteAddress);
    const { waiting } = address;
    const packets = this.rateLimiter("packets", address);
    waiting.set(engineSocket, packets);
    engineSocket.once("close", () => waiting.delete(engineSocket));
    filterPackets(engineSocket, packets, this.limits.backlog, this.clock);
    if (waiting.size > this.limits.connections.address) waiting.keys().next().value?.close(true);
  }

  /** Who a handshake is from, or the reason to turn it away. A connection is admitted once at most. */
  admit(
    engineSocket: EngineSocket,
    auth: Record<string, unknown>,
  ): Connection | "wrong-protocol" | "bad-request" | "too-many" {
    const address = this.address(engineSocket.remoteAddress);
    const packets = address.waiting.get(engineSocket);
    if (!packets) return "bad-request";
    const actor = identify(auth, this.operatorKey);
    if (typeof actor === "string") return actor;
    if (!actor.isOperator && !this.hasRoomFor(actor.device, address)) return "too-many";

    address.waiting.delete(engineSocket);
    this.count(actor.device, address, 1);
    engineSocket.once("close", () => this.count(actor.device, address, -1));
    const messages = this.rateLimiter("messages", address);
    // Saving or loading years of lessons would take minutes at a player's rates, and use up those of the address.
    messages.isLifted = packets.isLifted = actor.isOperator;
    return {
      actor,
      messages,
      saves: this.rateLimiter("saves", address),
      wrongCodes: this.rateLimiter("wrongCodes", address),
    };
  }

  /** When the places are taken, as many again are kept for devices that are in the middle of a game. */
  private hasRoomFor(device: string, address: Address): boolean {
    const { connections } = this.limits;
    if ((this.devices.get(device) ?? 0) >= connections.device) return false;
    const fullness = Math.max(address.admitted / connections.address, this.admitted / connections.server);
    return fullness < 1 || (fullness < 2 && this.store.unfinished(device).length > 0);
  }

  private count(device: string, address: Address, change: 1 | -1): void {
    this.admitted += change;
    address.admitted += change;
    const open = (this.devices.get(device) ?? 0) + change;
    if (open > 0) this.devices.set(device, open);
    else this.devices.delete(device);
  }

  private rateLimiter(name: RateName, { buckets }: Address): RateLimiter {
    buckets[name] ??= new TokenBucket(this.limits[name].address, this.clock.now());
    return new RateLimiter(this.limits[name], buckets[name], this.clock);
  }

  /** An address outlives its connections, or connecting again would refill its buckets. */
  private address(ip: string): Address {
    const known = this.addresses.get(ip);
    if (known) return known;
    for (const [old, { tcpSockets, admitted, waiting }] of this.addresses) {
      if (this.addresses.size < ADDRESSES_REMEMBERED) break;
      if (tcpSockets + admitted + waiting.size === 0) this.addresses.delete(old);
    }
    const address = { tcpSockets: 0, admitted: 0, waiting: new Map(), buckets: {} };
    this.addresses.set(ip, address);
    return address;
  }
}

/** Who a handshake is from, or the reason to turn it away. The token goes no further than here. */
function identify(auth: Record<string, unknown>, operatorKey: string): Actor | "wrong-protocol" | "bad-request" {
  if (auth.protocol !== PROTOCOL) return "wrong-protocol";
  const handshake = Handshake.safeParse(auth);
  if (!handshake.success) return "bad-request";
  const { token, operator } = handshake.data;
  return {
    device: digest(token).toString("base64url").slice(0, 27),
    isOperator: operator !== undefined && isSameSecret(operator, operatorKey),
  };
}
