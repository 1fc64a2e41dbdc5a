import type { ComponentType, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { language } from "../i18n/i18n.ts";

/**
 * Draws a component again only when one of its props or the language changes.
 * Preact's own `memo` comes with preact/compat, which changes how every input's events work.
 */
export function memo<Props extends object>(Component: ComponentType<Props>): (props: Props) => JSX.Element {
  return (props) => useMemo(() => <Component {...props} />, [language.get(), ...Object.entries(props).flat()]);
}
