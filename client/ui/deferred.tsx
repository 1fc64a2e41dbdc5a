import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

let queue = Promise.resolve();

/** Turns true in a later frame that is this component's own, so that many slow things never add up to one freeze. */
export function useDeferred(): boolean {
  const [isDue, setDue] = useState(false);
  useEffect(() => {
    let isShown = true;
    queue = queue.then(async () => {
      if (!isShown) return;
      await new Promise(requestAnimationFrame);
      setDue(true);
    });
    return () => {
      isShown = false;
    };
  }, []);
  return isDue;
}

export function Deferred({ children }: { children: ComponentChildren }): JSX.Element {
  return <>{useDeferred() && children}</>;
}
