import type { ComponentChildren, JSX } from "preact";
import { Icon, type IconName } from "../art/icon.tsx";
import "./button.css";

interface ButtonProps {
  icon?: IconName;
  /** `main` is the one thing to do next. `glass` sits on the page background, and the others on anything. */
  look?: "main" | "plain" | "glass" | "danger";
  /** Without this, the button submits its form. */
  onClick?(): void;
  /** Takes the focus whenever it would otherwise be lost. */
  focus?: boolean;
  /** A double tap counts as one. */
  once?: boolean;
  children: ComponentChildren;
}

export function Button({ icon, look = "plain", onClick, focus, once, children }: ButtonProps): JSX.Element {
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button button-${look}`}
      data-focus={focus || undefined}
      data-once={once || undefined}
      onClick={onClick}
    >
      {icon && <Icon name={icon} />}
      <span>{children}</span>
    </button>
  );
}

interface IconButtonProps extends Pick<ButtonProps, "look" | "onClick"> {
  icon: IconName;
  label: string;
  pressed?: boolean;
}

export function IconButton({ icon, label, look = "glass", pressed, onClick }: IconButtonProps): JSX.Element {
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button button-icon button-${look}`}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
