import { createHash, timingSafeEqual } from "node:crypto";
import { Handshake, PROTOCOL } from "../../shared/protocol/messages.ts";
import type { Actor } from "../../shared/room/permissions.ts";

function digest(secret: string): Buffer {
  return createHash("sha256").update(secret).digest();
}

/** Who a handshake is from, or the reason to turn it away. The token goes no further than here. */
export function identify(auth: Record<string, unknown>, operatorKey: string): Actor | "wrong-protocol" | "bad-request" {
  if (auth.protocol !== PROTOCOL) return "wrong-protocol";
  const handshake = Handshake.safeParse(auth);
  if (!handshake.success) return "bad-request";
  const { token, operator } = handshake.data;
  return {
    device: digest(token).toString("base64url").slice(0, 27),
    isOperator: operator !== undefined && timingSafeEqual(digest(operator), digest(operatorKey)),
  };
}
