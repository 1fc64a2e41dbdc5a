import type { ComponentChildren, JSX } from "preact";
import { goInstead, HOME } from "../../browser/navigation.ts";
import { t } from "../../i18n/i18n.ts";
import { Button } from "../../ui/button.tsx";
import { Face } from "../../ui/face.tsx";
import { Page } from "./page.tsx";

interface RefusedProps {
  title: string;
  why: string;
  isSad?: boolean;
  /** Another way on. Without one, Home is the main button. */
  children?: ComponentChildren;
}

/** Why a screen cannot be shown. */
export function Refused({ title, why, isSad, children }: RefusedProps): JSX.Element {
  return (
    <Page title={title}>
      <div class="card message stack stack-wide">
        <Face character="owl" mood={isSad ? "sad" : undefined} />
        <p role="alert">
          <strong>{why}</strong>
        </p>
        {children}
        <Button icon="home" look={children ? "plain" : "main"} onClick={() => goInstead(HOME)}>
          {t.common.home}
        </Button>
      </div>
    </Page>
  );
}
