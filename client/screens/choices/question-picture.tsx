import { createPortal, type JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Picture } from "../../../shared/questions/sources.ts";
import { Icon } from "../../art/icon.tsx";
import { useBackend } from "../../backend/backend.ts";
import { useValue } from "../../browser/observable.ts";
import { phrases } from "../../i18n/i18n.ts";
import { Dialog } from "../../ui/dialog.tsx";
import "./question-picture.css";

const t = phrases("questions");

/** Undefined while it is being looked up, and null once it is known to be missing. A new connection tries again. */
function useAddress(id: string): [address: string | null | undefined, onError: () => void] {
  const backend = useBackend();
  const attempt = `${id} ${useValue(backend.connection)}`;
  const [found, setFound] = useState<{ attempt: string; address: string | null }>();
  useEffect(() => {
    if (backend.hasNetwork) return;
    void backend.request("picture:get", { id }).then((got) => {
      setFound({ attempt, address: got.ok && got.value ? `data:image/jpeg;base64,${got.value}` : null });
    });
  }, [attempt]);
  const usual = backend.hasNetwork ? `/pictures/${id}` : undefined;
  return [found?.attempt === attempt ? found.address : usual, () => setFound({ attempt, address: null })];
}

/** A question's picture, which a tap enlarges. If it is missing, its description stands in for it. */
export function QuestionPicture({ picture: { id, description } }: { picture: Picture }): JSX.Element {
  const [address, onError] = useAddress(id);
  const [isEnlarged, setEnlarged] = useState(false);
  if (address === null) {
    return (
      <p class="picture-words" dir="auto">
        {t.question.picture}: {description}
      </p>
    );
  }
  const image = <img src={address} alt={description} onError={onError} />;
  return (
    <>
      <button type="button" class="question-picture" aria-haspopup="dialog" onClick={() => setEnlarged(true)}>
        {address && image}
        <span class="spoken">{t.question.enlarge}</span>
        <Icon name="fullscreen" />
      </button>
      {isEnlarged &&
        createPortal(
          <div class="picture-enlarged">
            <Dialog title={t.question.picture} onClose={() => setEnlarged(false)}>
              {image}
            </Dialog>
          </div>,
          document.body,
        )}
    </>
  );
}
