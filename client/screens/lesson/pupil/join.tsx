import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { isTemporary } from "../../../../shared/protocol/asking.ts";
import { LONGEST_NAME } from "../../../../shared/room/names.ts";
import type { Reason } from "../../../../shared/room/result.ts";
import { useAnswer, useBackend } from "../../../backend/backend.ts";
import { putHomeBelow } from "../../../browser/navigation.ts";
import { phrases } from "../../../i18n/i18n.ts";
import { Button } from "../../../ui/button.tsx";
import { textField } from "../../../ui/choice.tsx";
import { Face } from "../../../ui/face.tsx";
import { showToast } from "../../../ui/toast.tsx";
import { CodeForm } from "../../common/code-form.tsx";
import { Page } from "../../common/page.tsx";
import { Refused } from "../../common/refused.tsx";

const t = phrases("pupil");

/** Names leave the list as others tap them, and come back when the teacher releases one. */
const REFRESH_MS = 3000;

interface JoinProps {
  code: string;
  /** For a device that has a pupil already. It is then part of a dialog, and not a page. */
  another?: boolean;
  onJoined(): void;
}

/** A lesson that cannot be joined, and a way to another. */
export function NoLesson({ code, reason }: { code: string; reason: Reason }): JSX.Element {
  return (
    <Refused title={t.common.lesson(code)} why={t.reasons[reason]}>
      <CodeForm />
    </Refused>
  );
}

export function Join({ code, another, onJoined }: JoinProps): JSX.Element {
  const backend = useBackend();
  const [typed, setTyped] = useState("");
  const isJoining = useRef(false);
  const answer = useAnswer("lesson:names", { code }, { everyMs: REFRESH_MS });
  const [names, setNames] = useState<string[] | null>(null);
  const free = answer?.ok ? answer.value.names : null;
  // A name that is taken stays in its place, so that no other slides under a finger.
  useEffect(() => void (free && setNames([...new Set([...(names ?? []), ...free])])), [free]);

  async function join(name: string): Promise<void> {
    if (isJoining.current) return;
    isJoining.current = true;
    if (!another) putHomeBelow();
    const joined = await backend.request("lesson:join", { code, name, another });
    isJoining.current = false;
    if (joined.ok) onJoined();
    else showToast(joined.reason === "removed" ? t.pupil.removed : t.reasons[joined.reason]);
  }

  if (!another && answer && !answer.ok && !isTemporary(answer)) return <NoLesson code={code} reason={answer.reason} />;
  const card = another ? "stack" : "card stack";
  const choices = names && (
    <>
      {names.length > 0 && (
        <section class={card}>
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
        class={another ? card : "card message stack stack-wide"}
        onSubmit={(event) => {
          event.preventDefault();
          void join(typed);
        }}
      >
        {names.length === 0 && !another && <Face character="fox" mood="happy" />}
        <h2>{names.length > 0 ? t.pupil.orType : t.pupil.whoAreYou}</h2>
        <input
          {...textField(typed, setTyped)}
          class="field pupil-field"
          aria-label={t.pupil.name}
          maxLength={LONGEST_NAME}
          autocomplete="off"
          autocapitalize="words"
          spellcheck={false}
        />
        <Button icon="forward" look="main">
          {t.lobby.join}
        </Button>
      </form>
    </>
  );
  return another ? <div class="stack stack-wide">{choices}</div> : <Page title={t.common.lesson(code)}>{choices}</Page>;
}
