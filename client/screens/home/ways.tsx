import type { JSX } from "preact";
import { Scene } from "../../art/scene.tsx";
import { useBackend, useServer } from "../../backend/backend.ts";
import { go } from "../../browser/navigation.ts";
import { t } from "../../i18n/i18n.ts";
import { CodeForm } from "../common/code-form.tsx";
import "./ways.css";

function Way({ name }: { name: "here" | "host" | "tv" | "lesson" }): JSX.Element {
  return (
    <button
      type="button"
      class={`card way way-${name}`}
      onClick={() => go({ screen: name === "host" ? "invite" : name })}
    >
      <Scene name={name} />
      <span class="way-words">
        <strong>{t.home[name]}</strong>
        <span class="soft">{t.home[`${name}Hint`]}</span>
      </span>
    </button>
  );
}

/** The ways to play. Playing here is the largest, and the only one without a network. */
export function Ways(): JSX.Element {
  const { hasNetwork } = useBackend();
  const isOperator = useServer()?.isOperator === true;
  return (
    <div class={`ways ${isOperator ? "ways-with-lesson" : ""}`}>
      <Way name="here" />
      {hasNetwork && (
        <>
          <Way name="host" />
          <Way name="tv" />
          {isOperator && <Way name="lesson" />}
          <section class="card way way-join">
            <Scene name="join" />
            <div class="way-words">
              <h2>{t.home.join}</h2>
              <CodeForm />
            </div>
          </section>
        </>
      )}
    </div>
  );
}
