import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { Icon, type IconName } from "../art/icon.tsx";
import "./choice.css";

interface ChoiceProps<Value> {
  label: string;
  /** For a choice whose pictures or heading already say what it is. */
  quiet?: boolean;
  /** Segments share one row equally; words take the room and the rows that they need. */
  look?: "segments" | "words" | "pictures";
  options: readonly Value[];
  value: Value | undefined;
  onChange(value: Value): void;
  /** Without this, an option is shown as it is. */
  children?(option: Value): ComponentChildren;
}

/** One of a few. Real radio buttons lie over the pictures, so keys and screen readers need nothing more. */
export function Choice<Value>(props: ChoiceProps<Value>): JSX.Element {
  const { label, quiet, look = "segments", options, value, onChange, children = String } = props;
  const name = useId();
  return (
    <fieldset class="choice">
      <legend class={quiet ? "spoken" : undefined}>{label}</legend>
      <div class={`choice-${look}`}>
        {options.map((option, index) => (
          <label key={index} class="option">
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            <span class="option-face column middle">{children(option)}</span>
            {look === "pictures" && option === value && (
              <span class="option-tick">
                <Icon name="check" />
              </span>
            )}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface SwitchProps {
  icon?: IconName;
  on: boolean;
  onChange(on: boolean): void;
  children: ComponentChildren;
}

export function Switch({ icon, on, onChange, children }: SwitchProps): JSX.Element {
  return (
    <label class="switch">
      <input type="checkbox" checked={on} onChange={(event) => onChange(event.currentTarget.checked)} />
      {icon && <Icon name={icon} />}
      <span class="switch-label">{children}</span>
      <span class="switch-track">
        <span>{on && <Icon name="check" />}</span>
      </span>
    </label>
  );
}

interface SelectProps<Value> {
  label: string;
  /** The label is only spoken. */
  quiet?: boolean;
  /** Each value with its name. */
  options: readonly (readonly [Value, string])[];
  value: Value;
  onChange(value: Value): void;
}

/** One of many. */
export function Select<Value>({ label, quiet, options, value, onChange }: SelectProps<Value>): JSX.Element {
  const choose = (index: number): void => options[index] && onChange(options[index][0]);
  const select = (
    <select
      class="field"
      aria-label={quiet ? label : undefined}
      value={String(value)}
      onChange={(event) => choose(event.currentTarget.selectedIndex)}
    >
      {options.map(([each, name]) => (
        <option key={each} value={String(each)}>
          {name}
        </option>
      ))}
    </select>
  );
  return quiet ? select : <Labelled label={label}>{select}</Labelled>;
}

export function Labelled({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is its child
    <label class="stack">
      <strong>{label}</strong>
      {children}
    </label>
  );
}

/** For an input or a text area. Its text runs in its own direction, and its placeholder in the page's. */
export function textField(value: string, onChange: (text: string) => void): TextField {
  return {
    class: "field",
    dir: value ? "auto" : undefined,
    value,
    onInput: (event) => onChange(event.currentTarget.value),
  };
}

type TextField = Pick<JSX.IntrinsicElements["input"], "class" | "dir"> & {
  value: string;
  onInput(event: { currentTarget: { value: string } }): void;
};
