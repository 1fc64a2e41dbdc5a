import { useEffect, useState } from "preact/hooks";
import type { Question } from "../../../../shared/room/view.ts";
import type { OpenRoom } from "../../common/use-room.ts";
import { draft } from "./draft.ts";

export interface Marking {
  right: boolean;
  answer: string;
  given: string;
  /** It decided no dice. */
  extra: boolean;
}

interface Answering {
  /** What has been sent, unless it was refused. */
  given: string | null;
  marking: Marking | null;
  answer(text: string): void;
}

export function useTyped({ id }: Question): [typed: string, type: (change: (typed: string) => string) => void] {
  const [typed, type] = useState(draft.id === id ? draft.text : "");
  Object.assign(draft, { id, text: typed });
  return [typed, type];
}

/** An answered question leaves `me` just before its marking arrives, so only an unanswered one counts as gone. */
export function useAnswering({ snapshot, send }: OpenRoom, { id }: Question, onGone: () => void): Answering {
  const [given, setGiven] = useState<string | null>(null);
  const [marking, setMarking] = useState<Marking | null>(null);

  const isGone = given === null && !snapshot.me.questions?.some((question) => question.id === id);
  useEffect(() => {
    if (isGone) onGone();
  }, [isGone]);

  async function answer(text: string): Promise<void> {
    if (given !== null) return;
    setGiven(text);
    draft.isSent = true;
    const receipt = await send({ type: "answer", id, text });
    draft.isSent = false;
    if (receipt)
      setMarking({
        right: receipt.right === true,
        answer: receipt.answer ?? "",
        given: text,
        extra: receipt.extra === true,
      });
    else setGiven(null);
  }

  return { given, marking, answer };
}
