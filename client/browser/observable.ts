import { useLayoutEffect, useState } from "preact/hooks";

/** A value that lives outside the screens, which draw it again when it changes. */
export interface Observable<Value> {
  get(): Value;
  set(value: Value): void;
  /** Returns a function that stops listening. */
  subscribe(listener: (value: Value) => void): () => void;
}

export function observable<Value>(initial: Value): Observable<Value> {
  const listeners = new Set<(value: Value) => void>();
  let current = initial;
  return {
    get: () => current,
    set(value) {
      current = value;
      for (const listener of [...listeners]) listener(value);
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function useValue<Value>(source: Observable<Value>): Value {
  const [, draw] = useState({});
  const value = source.get();
  useLayoutEffect(() => {
    if (source.get() !== value) draw({});
    return source.subscribe(() => draw({}));
  }, [source]);
  return value;
}
