import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { LONGEST_NAME } from "../../../../shared/room/names.ts";
import { useAnswer, useBackend } from "../../../backend/backend.ts";
import { phrases } from "../../../i18n/i18n.ts";
import { Button } from "../../../ui/button.tsx";
import { Face } from "../../../ui/face.tsx";
import { showToast } from "../../../ui/toast.tsx";
import { CodeForm } from "../../common/code-form.tsx";
import { Page } from "../../common/page.tsx";
import { Refused } from "../../common/refused.tsx";

const t = phrases("pupil");

/** Names leave the list as others tap them, and come back when the teacher releases one. */
const REFRESH_MS = 3000;

export function Join({ code, onJoined }: { code: string; onJoined(): void }): JSX.Element {
  const backend = useBackend();
  const [typed, setTyped] = useState("");
  const answer = useAnswer("lesson:names", { code }, { everyMs: REFRESH_MS });
  const [names, setNames] = useState<string[] | null>(null);
  const free = answer?.ok ? answer.value.names : null;
  // A name that is taken stays in its place, so that no other slides under a finger.
  useEffect(() => void (free && setNames([...new Set([...(names ?? []), ...free])])), [free]);

  async function join(name: string): Promise<void> {
    const joined = await backend.request("lesson:join", { code, name });
    if (joined.ok) onJoined();
    else showToast(joined.reason === "removed" ? t.pupil.removed : t.reasons[joined.reason]);
  }

  const title = t.pupil.title(code);
  if (answer && !answer.ok && (answer.reason === "lesson-over" || answer.reason === "no-such-lesson")) {
    return (
      <Refused title={title} why={t.reasons[answer.reason]}>
        <CodeForm />
      </Refused>
    );
  }
  if (!names) return <Page title={title} />;
  return (
    <Page title={title}>
      {names.length > 0 && (
        <section class="card stack">
          <h2>{t.pupil.tapName}</h2>
          <div class="tiles pupil-names">
            {names.map((name) => (
              <button
                key={name}
                type="button"
                class="button"
                disabled={free?.includes(name) === false}
                onClick={() => join(name)}
              >
                <bdi translate={false}>{name}</bdi>
              </button>
            ))}
          </div>
        </section>
      )}
      <form
        class="card message stack stack-wide"
        onSubmit={(event) => {
          event.preventDefault();
          void join(typed);
        }}
      >
        {names.length === 0 && <Face character="fox" mood="happy" />}
        <h2>{names.length > 0 ? t.pupil.orType : t.pupil.whoAreYou}</h2>
        <input
          class="field pupil-field"
          dir={typed ? "auto" : undefined}
          aria-label={t.pupil.name}
          value={typed}
          maxLength={LONGEST_NAME}
          autocomplete="off"
          autocapitalize="words"
          spellcheck={false}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Button icon="forward" look="main">
          {t.pupil.join}
        </Button>
      </form>
    </Page>
  );
}
