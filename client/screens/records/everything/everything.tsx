import type { JSX } from "preact";
import { Page } from "../../common/page.tsx";
import { LoadCard } from "./load.tsx";
import { t } from "./phrases.ts";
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
