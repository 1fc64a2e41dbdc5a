import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { LONGEST_ANSWER } from "../../../../shared/questions/sources.ts";
import { useListener } from "../../../browser/use-listener.ts";
import { phrases } from "../../../i18n/i18n.ts";
import { Button } from "../../../ui/button.tsx";
import type { InputProps } from "./inputs.tsx";
import "./text-box.css";

const t = phrases("questions");

/** More than a browser's own bars take. */
const LEAST_KEYBOARD_PX = 140;

/** Holds the whole question just above a phone's keyboard, which covers the page in some browsers and shortens it in others. */
function useAboveKeyboard(box: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const place = box.current?.closest<HTMLElement>(".game-question");
    const visible = window.visualViewport;
    if (!place || !visible) return;
    let whole = { width: innerWidth, height: innerHeight };
    const follow = (): void => {
      if (visible.scale <= 1 && innerWidth !== whole.width) whole = { width: innerWidth, height: innerHeight };
      place.toggleAttribute("data-above-keyboard", visible.height * visible.scale < whole.height - LEAST_KEYBOARD_PX);
      place.style.setProperty("--visible", `${visible.height}px`);
      place.style.setProperty("--keyboard-top", `${visible.offsetTop + visible.height}px`);
    };
    follow();
    for (const type of ["resize", "scroll"]) visible.addEventListener(type, follow);
    return () => {
      for (const type of ["resize", "scroll"]) visible.removeEventListener(type, follow);
      place.removeAttribute("data-above-keyboard");
    };
  }, []);
}

/** The prompt has the focus first, to be read, and so that no keyboard hides the board unasked. A letter moves it here. */
export function TextBox({ typed, given, onType, onAnswer }: InputProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useAboveKeyboard(field);
  // As a prop, "off" would go to Safari's boolean property, and count as true.
  useLayoutEffect(() => field.current?.setAttribute("autocorrect", "off"), []);
  function takeLetter(event: KeyboardEvent): void {
    const isLetter = /^(\S|Dead|Process)$/u.test(event.key) || (typed && /^( |Backspace|Enter)$/.test(event.key));
    if (!isLetter || event.ctrlKey || event.metaKey || !(event.target as Element).matches(".question-asked")) return;
    event.stopPropagation();
    field.current?.focus();
    field.current?.setSelectionRange(typed.length, typed.length);
  }
  useListener("keydown", takeLetter, true);
  function submit(event: Event): void {
    event.preventDefault();
    if (typed.trim()) onAnswer(typed);
    else field.current?.focus();
  }
  return (
    <form class="text-box" onSubmit={submit}>
      <input
        ref={field}
        class="field"
        dir={typed ? "auto" : undefined}
        aria-label={t.question.yourAnswer}
        placeholder={t.question.yourAnswer}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        maxLength={LONGEST_ANSWER}
        readOnly={given !== undefined}
        value={typed}
        onInput={({ currentTarget: { value } }) => onType(() => value)}
      />
      <Button look="main">{t.question.check}</Button>
    </form>
  );
}
