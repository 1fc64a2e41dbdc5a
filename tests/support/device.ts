import { randomBytes } from "node:crypto";
import { io } from "socket.io-client";

export const newToken = () => randomBytes(18).toString("base64url");

/** A device that speaks the wire protocol as an outside program would, with none of the client's code. */
export async function connect(url: string, auth: Record<string, unknown> = {}, options = {}) {
  const token = (auth.token ?? newToken()) as string;
  const socket = io(url, {
    auth: { protocol: 1, token, ...auth },
    transports: ["websocket"],
    reconnection: false,
    forceNew: true,
    ...options,
  });
  const events = [];
  socket.onAny((name, event) => events.push({ name, event }));
  await new Promise((connected, refused) =>
    socket.once("connect", () => connected(null)).once("connect_error", refused),
  );

  const ask = (name: string, payload: unknown = {}) => socket.emitWithAck(name, payload);
  /** The value of a request that must succeed. */
  async function must(name: string, payload: unknown = {}) {
    const answer = await ask(name, payload);
    if (!answer.ok) throw new Error(`${name} ${JSON.stringify(payload)} was refused: ${answer.reason}`);
    return answer.value;
  }
  return {
    socket,
    token,
    ask,
    must,
    heard: (name: string) => events.filter((each) => each.name === name).map(({ event }) => event),
    create: async (seats: unknown[], settings = {}): Promise<string> =>
      (await must("room:create", { requestId: newToken(), settings: { pace: "instant", ...settings }, seats })).code,
    watch: (code: string) => must("room:watch", { code }),
    command: (code: string, command: unknown) => ask("room:command", { code, command }),
    /** Rolls with the values now in the view. */
    async roll(code: string) {
      const { gameId, rollNo } = (await must("room:watch", { code })).view;
      return ask("room:command", { code, command: { type: "roll", gameId, rollNo } });
    },
    close: () => void socket.close(),
  };
}
