import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Board } from "../../shared/game/board.ts";
import { WHOLE_SCENE } from "../art/scenery.ts";
import { pageColoursOf, sceneImage, useWorld } from "./worlds.ts";
import "./backdrop.css";

/** Lays the scene so that it carries on from the squares of a board beside it, if there is one. */
function align(backdrop: HTMLElement, squares: Element | null | undefined): void {
  const { x = 0, y = 0, width = 0 } = squares?.getBoundingClientRect() ?? {};
  const [left, top, right, bottom] = WHOLE_SCENE.map((edge) => (edge * width) / 100) as typeof WHOLE_SCENE;
  backdrop.style.backgroundPosition = width ? `${x + left}px ${y + top}px` : "";
  backdrop.style.backgroundSize = width ? `${right - left}px ${bottom - top}px` : "";
}

/** A board's world, carried out into the page behind everything else. */
export function Backdrop({ board }: { board: Board }): JSX.Element {
  const world = useWorld(board);
  const element = useRef<HTMLDivElement>(null);
  const watched = useRef<{ squares: Element | null | undefined; observer: ResizeObserver } | undefined>(undefined);

  // A board may come or go at any render, but it is measured only when something changes size.
  useEffect(() => {
    const backdrop = element.current;
    const squares = backdrop?.parentElement?.querySelector(".board-field");
    if (!backdrop || (watched.current && watched.current.squares === squares)) return;
    watched.current?.observer.disconnect();
    const observer = new ResizeObserver(() => align(backdrop, squares));
    for (const each of [backdrop, squares]) if (each) observer.observe(each);
    watched.current = { squares, observer };
  });
  useEffect(() => () => watched.current?.observer.disconnect(), []);

  useLayoutEffect(() => {
    const { style } = document.documentElement;
    const colours = Object.entries(world ? pageColoursOf(world) : {});
    for (const [token, colour] of colours) style.setProperty(token, colour);
    return () => {
      for (const [token] of colours) style.removeProperty(token);
    };
  }, [world]);

  return useMemo(() => {
    const style = world && { backgroundColor: world.dusk, backgroundImage: sceneImage(world, WHOLE_SCENE), opacity: 1 };
    return <div ref={element} class="backdrop" style={style} />;
  }, [world]);
}
