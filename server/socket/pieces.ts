import { PIECE_LENGTH, Piece } from "../../shared/protocol/pieces.ts";
import { accept, refuse } from "../../shared/room/result.ts";
import { LARGEST_WITH_SET_BYTES, largestRequest } from "./limits.ts";

/** Answers that one connection may have half fetched. */
const MOST_HELD = 8;
/** Events would overtake these answers, which they follow on from. */
const NEVER_CUT = /:(watch|oversee)$/;

type Answer = (name: unknown, payload: unknown) => unknown;

/** Joins one connection's pieces into requests. It cuts large answers too, if the connection has asked for that. */
export function withPieces(answer: Answer, isOperator: boolean, cutsAnswers: boolean): Answer {
  let arrived = "";
  const unfetched = new Map<unknown, string>();
  let latest = 0;

  function cut(json: string): unknown {
    if (json.length <= PIECE_LENGTH) return { piece: json };
    unfetched.set(++latest, json.slice(PIECE_LENGTH));
    if (unfetched.size > MOST_HELD) unfetched.delete(unfetched.keys().next().value);
    return { piece: json.slice(0, PIECE_LENGTH), more: latest };
  }

  async function reply(name: unknown, payload: unknown): Promise<unknown> {
    const whole = await answer(name, payload);
    const json = JSON.stringify(whole);
    return json.length > PIECE_LENGTH && !NEVER_CUT.test(String(name)) ? cut(json) : whole;
  }
  const whole = cutsAnswers ? reply : answer;

  function join(payload: unknown): unknown {
    const piece = Piece.safeParse(payload).data;
    if (!piece) return refuse("bad-request");
    const { name, at, length, text } = piece;
    const json = (at === 0 ? "" : arrived) + text;
    arrived = "";
    if (length > Math.max(LARGEST_WITH_SET_BYTES, largestRequest(name, "", isOperator))) return refuse("too-big");
    // The pieces before it went over a connection that has ended.
    if (json.length !== at + text.length) return refuse("offline");
    if (json.length < length) {
      arrived = json;
      return accept({});
    }
    if (Buffer.byteLength(json) > largestRequest(name, json, isOperator)) return refuse("too-big");
    try {
      payload = JSON.parse(json);
    } catch {
      return refuse("bad-request");
    }
    return whole(name, payload);
  }

  return (name, payload) => {
    if (name === "piece:put") return join(payload);
    if (name !== "piece:get") return whole(name, payload);
    const { more } = Object(payload);
    const rest = unfetched.get(more);
    unfetched.delete(more);
    return rest === undefined ? refuse("offline") : cut(rest);
  };
}
