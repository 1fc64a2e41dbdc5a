// Engine.IO's heartbeat counts only whole packets, and waits behind a large one. On a slow link that ends the
// connection, so a page sends a large request in pieces and fetches a large answer in pieces.
import * as z from "zod/mini";

/** In characters. Quoted, and at three bytes each, they still make an ordinary request. */
export const PIECE_LENGTH = 20_000;

/** The part of a request's JSON that begins `at` characters into its `length`. The last is answered as the request. */
export const Piece = z.object({ name: z.string(), at: z.int(), length: z.int(), text: z.string() });

/** The next part of an acknowledgement's JSON. `piece:get {more}` gives the one after it. */
const AnswerPiece = z.object({ piece: z.string(), more: z.optional(z.int()) });

type Send = (name: string, payload: unknown) => Promise<{ ok?: boolean } | undefined>;

/** `send` for requests and answers of any size. */
export function inPieces(send: Send): Send {
  let uploads: Promise<unknown> = Promise.resolve();

  async function upload(name: string, json: string): ReturnType<Send> {
    for (let at = 0; ; at += PIECE_LENGTH) {
      const text = json.slice(at, at + PIECE_LENGTH);
      const answer = await send("piece:put", { name, at, length: json.length, text });
      if (!answer?.ok || at + text.length === json.length) return answer;
    }
  }

  return async (name, payload) => {
    const json = JSON.stringify(payload);
    const isLarge = json.length > PIECE_LENGTH;
    const sent = isLarge ? uploads.then(() => upload(name, json)) : send(name, payload);
    if (isLarge) uploads = sent.catch(() => {});
    for (let answer = await sent, whole = ""; ; ) {
      const { piece, more } = AnswerPiece.safeParse(answer).data ?? {};
      if (piece === undefined) return answer;
      whole += piece;
      if (more === undefined) return JSON.parse(whole);
      answer = await send("piece:get", { more });
    }
  };
}
