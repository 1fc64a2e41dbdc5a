import type { JSX } from "preact";
import { t } from "../../../i18n/i18n.ts";
import { Page } from "../../common/page.tsx";
import { LoadCard } from "./load.tsx";
import { SaveCard } from "./save.tsx";
import "./everything.css";

export function Everything(): JSX.Element {
  return (
    <Page title={t.records.everything}>
      <div class="spread transfers">
        <SaveCard />
        <LoadCard />
      </div>
    </Page>
  );
}
