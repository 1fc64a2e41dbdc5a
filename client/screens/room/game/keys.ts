import { useEffect, useRef } from "preact/hooks";
import { letterKeys } from "../../../storage/preferences.ts";
import type { Shortcut } from "./shortcuts.tsx";

interface Keys {
  onSpace(): void;
  onPick(index: 0 | 1): void;
  shortcuts: Shortcut[];
}

/** On a keyboard with other letters, the key in the same place does it. */
function letterOf({ key, code }: KeyboardEvent): string {
  if (key === "؟") return "?";
  return (/^[ -~]$/.test(key) || key.length > 1 ? key : code.replace(/^Key|^Digit/, "")).toLowerCase();
}

/** A dialog stops its keys from getting here, and a focused control keeps Space for itself. */
export function useKeys(keys: Keys): void {
  const latest = useRef(keys);
  latest.current = keys;

  useEffect(() => {
    let spaceIsOurs = false;
    function down(event: KeyboardEvent): void {
      const target = event.target as Element;
      if (event.ctrlKey || event.metaKey || event.altKey || target.closest("input, select, textarea")) return;
      const letter = letterOf(event);
      if (event.repeat) {
        // A held key is one press, wherever the focus has gone since.
        if (letter === " " || letter === "enter") event.preventDefault();
      } else if (letter === " ") {
        spaceIsOurs = !target.closest("button:not([data-space]), a, summary");
        if (spaceIsOurs) {
          event.preventDefault();
          latest.current.onSpace();
        }
      } else if (!letterKeys.get()) return;
      else if (letter === "1" || letter === "2") latest.current.onPick(letter === "1" ? 0 : 1);
      else latest.current.shortcuts.find((shortcut) => shortcut.letter === letter)?.run();
    }
    function up(event: KeyboardEvent): void {
      if (event.key !== " " || !spaceIsOurs) return;
      // Otherwise letting go would click whichever button has the focus by now.
      event.preventDefault();
      spaceIsOurs = false;
    }
    addEventListener("keydown", down);
    addEventListener("keyup", up);
    return () => {
      removeEventListener("keydown", down);
      removeEventListener("keyup", up);
    };
  }, []);
}
