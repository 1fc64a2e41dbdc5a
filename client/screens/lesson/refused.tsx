import type { ComponentChildren, JSX } from "preact";
import { goInstead, HOME } from "../../browser/navigation.ts";
import { t } from "../../i18n/i18n.ts";
import { Button } from "../../ui/button.tsx";
import { Face } from "../../ui/face.tsx";
import { Page } from "../common/page.tsx";

export function Refused(props: { title: string; why: string; children?: ComponentChildren }): JSX.Element {
  return (
    <Page title={props.title}>
      <div class="card message stack stack-wide">
        <Face character="owl" />
        <p role="alert">
          <strong>{props.why}</strong>
        </p>
        {props.children}
        <Button icon="home" onClick={() => goInstead(HOME)}>
          {t.common.home}
        </Button>
      </div>
    </Page>
  );
}
