import type { JSX } from "preact";
import type { Board } from "../../shared/game/board.ts";
import { themeOf } from "./themes.ts";
import "./backdrop.css";

/** A board's world, carried out into the page behind everything else. */
export function Backdrop({ board }: { board: Board }): JSX.Element {
  return <div class={`backdrop theme-${themeOf(board)}`} />;
}
