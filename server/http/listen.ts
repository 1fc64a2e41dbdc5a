import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import type { FastifyInstance } from "fastify";
import { isEveryAdapter } from "../lan/addresses.ts";

const PORTS_TO_TRY = 50;

/**
 * Windows and macOS let a server take a port on every adapter while another program holds it on loopback,
 * and the operator's link would then open that program.
 */
async function requireFreeOnLoopback(port: number): Promise<void> {
  const trial = createServer((socket) => socket.destroy()).listen(port, "127.0.0.1");
  await once(trial, "listening");
  await once(trial.close(), "close");
}

/** A named port must be free. Without one, `usual` is tried first and then the ports after it. */
export async function listen(
  app: FastifyInstance,
  host: string,
  named: number | undefined,
  usual: number,
): Promise<number> {
  for (let tried = 0; ; tried++) {
    const port = named ?? (tried < PORTS_TO_TRY && usual + tried <= 65535 ? usual + tried : 0);
    try {
      if (isEveryAdapter(host)) await requireFreeOnLoopback(port);
      await app.listen({ host, port });
      return (app.server.address() as AddressInfo).port;
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      // Windows answers EACCES for a port that it has reserved.
      if (named === undefined && port !== 0 && (code === "EADDRINUSE" || code === "EACCES")) continue;
      if (code === "EADDRINUSE") throw new Error(`Port ${port} is already in use.`);
      if (code === "EACCES") throw new Error(`This user may not use port ${port}.`);
      if (code === "EADDRNOTAVAIL" || code === "ENOTFOUND" || code === "EAI_AGAIN") {
        throw new Error(`${host} is not an address of this machine.`);
      }
      throw new Error(`The server cannot listen on ${host} port ${port}: ${message}.`);
    }
  }
}
