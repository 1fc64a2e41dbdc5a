import { useEffect, useState } from "preact/hooks";
import { type Story, storyOf } from "../../../../shared/odds/story.ts";
import type { Snapshot } from "../../../../shared/room/view.ts";

const SLICE_MS = 30;

/** Worked out in slices, so that the page stays alive: the share done, and then the story. Null with questions. */
export function useStory({ view, moves }: Snapshot): number | Story | null {
  const [state, setState] = useState<number | Story>(0);
  useEffect(() => {
    if (view.questions) return;
    const work = storyOf(view.board, view.rules, view, moves);
    let timer = setTimeout(function slice(): void {
      const until = performance.now() + SLICE_MS;
      let step = work.next();
      while (!step.done && performance.now() < until) step = work.next();
      setState(step.value);
      if (!step.done) timer = setTimeout(slice);
    });
    return () => clearTimeout(timer);
  }, []);
  return view.questions ? null : state;
}
