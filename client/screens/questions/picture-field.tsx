import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { askPatiently } from "../../../shared/protocol/asking.ts";
import { type Item, LONGEST_DESCRIPTION, type Picture } from "../../../shared/questions/sources.ts";
import { useBackend } from "../../backend/backend.ts";
import { useListener } from "../../browser/use-listener.ts";
import { phrases } from "../../i18n/i18n.ts";
import { Button } from "../../ui/button.tsx";
import { Labelled, textField } from "../../ui/choice.tsx";
import { FileButton } from "../../ui/files.tsx";
import { Notice } from "../../ui/notice.tsx";
import { QuestionPicture } from "../choices/question-picture.tsx";
import { shrinkPicture } from "./shrink-picture.ts";

const t = phrases("sets");

/** What a draft's picture adds to the item that is saved, or why it cannot be saved yet. */
export function pictureOf({ picture, needsPicture }: Item): Pick<Item, "picture" | "needsPicture"> | string {
  if (!picture) return needsPicture ? { needsPicture } : {};
  const description = picture.description.trim();
  if (!picture.id) return t.picture.preparing;
  return description ? { picture: { id: picture.id, description } } : t.picture.undescribed;
}

interface PictureFieldProps {
  draft: Item;
  /** A picture has no id until it has been stored. */
  onChange(picture: Picture | undefined): void;
}

/** Takes a picture that is chosen, or pasted or dropped anywhere on the page. */
export function PictureField(props: PictureFieldProps): JSX.Element {
  const { picture, needsPicture } = props.draft;
  const backend = useBackend();
  const [problem, setProblem] = useState<string | null>(null);
  // Typing goes on while a picture is prepared.
  const latest = useRef(props);
  latest.current = props;

  async function take(file: File): Promise<void> {
    if (picture?.id === "") return;
    const description = picture?.description ?? "";
    setProblem(null);
    props.onChange({ id: "", description });
    const shrunk = await shrinkPicture(file);
    const put = typeof shrunk === "string" ? shrunk : await askPatiently(backend, "picture:put", shrunk);
    if (typeof put !== "string" && put.ok) return latest.current.onChange({ id: put.value.id, description });
    latest.current.onChange(picture);
    setProblem(typeof put === "string" ? t.picture[put] : t.reasons[put.reason]);
  }
  useListener("paste", (event) => {
    const file = event.clipboardData?.files[0];
    // Word and Excel put a picture of the copied text beside the text itself.
    if (!file || ["text/plain", "text/html"].every((type) => event.clipboardData?.getData(type))) return;
    event.preventDefault();
    void take(file);
  });

  return (
    <>
      {picture?.id && (
        <div class="picture-field tiles answer-columns">
          <QuestionPicture picture={picture} />
          <Labelled label={t.picture.description}>
            <textarea
              {...textField(picture.description, (description) => props.onChange({ ...picture, description }))}
              maxLength={LONGEST_DESCRIPTION}
            />
            <small class="soft">{t.picture.hint}</small>
          </Labelled>
        </div>
      )}
      {needsPicture && !picture && <Notice icon="warning" text={t.picture.needed} />}
      <div class="tiles">
        <FileButton accept="image/*" onFile={take}>
          {picture ? (picture.id ? t.picture.change : t.picture.preparing) : t.picture.add}
        </FileButton>
        {picture?.id && (
          <Button icon="close" onClick={() => props.onChange(undefined)}>
            {t.picture.remove}
          </Button>
        )}
      </div>
      {problem && <Notice icon="warning" text={problem} />}
    </>
  );
}
