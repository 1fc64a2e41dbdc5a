import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { EyesOnTheTeacher } from "./eyes.tsx";

/** What is covered stays open, so that its pupil is not counted as away, and gets the focus back where it was. */
export function PauseCover({ isPaused, children }: { isPaused: boolean; children: ComponentChildren }): JSX.Element {
  const cover = useRef<HTMLElement>(null);
  const focused = useMemo(() => document.activeElement as HTMLElement | null, [isPaused]);
  const covered = useRef<HTMLElement | null>(null);
  useLayoutEffect(() => {
    (isPaused ? cover : covered).current?.focus();
    covered.current = isPaused ? focused : null;
  }, [isPaused]);
  return (
    <>
      <div class={isPaused ? "pupil-covered" : undefined}>{children}</div>
      {isPaused && (
        <main ref={cover} class="pupil-cover" tabIndex={-1}>
          <EyesOnTheTeacher />
        </main>
      )}
    </>
  );
}
