import { useLayoutEffect, useRef } from "preact/hooks";

/** Listens on the window while the component is shown. It is always the latest `listener` that is called. */
export function useListener<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
  capture = false,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const call: typeof listener = (event) => latest.current(event);
    addEventListener(name, call, capture);
    return () => removeEventListener(name, call, capture);
  }, []);
}
