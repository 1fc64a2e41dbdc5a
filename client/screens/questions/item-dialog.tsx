import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { makeItem } from "../../../shared/files/questions/item.ts";
import { writtenOptions } from "../../../shared/questions/options.ts";
import { type Item, MOST_ANSWERS } from "../../../shared/questions/sources.ts";
import { phrases } from "../../i18n/i18n.ts";
import { announce } from "../../ui/announcer.tsx";
import { Button } from "../../ui/button.tsx";
import { Labelled, Switch } from "../../ui/choice.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Notice } from "../../ui/notice.tsx";
import { mathsField } from "./maths-field.ts";
import { PictureField, pictureOf } from "./picture-field.tsx";

const t = phrases("sets");
const BLANK: Item = { prompt: "", right: [""], wrong: ["", "", ""] };
const TYPED_BLANK: Item = { ...BLANK, typed: true };

/** What was typed and not saved outlives a stray tap beside the dialog. */
const drafts = new WeakMap<Item, Item>();

interface ItemDialogProps {
  /** Undefined for a new question. */
  item: Item | undefined;
  /** Whether a new question begins as a typed one. */
  areTyped: boolean;
  /** Says whether it was kept. */
  onSave(item: Item): boolean;
  onDelete(): void;
  onClose(): void;
}

export function ItemDialog({ item, areTyped, onSave, onDelete, onClose }: ItemDialogProps): JSX.Element {
  const original = item ?? (areTyped ? TYPED_BLANK : BLANK);
  const [draft, setDraft] = useState(drafts.get(original) ?? original);
  const [isResumed, setResumed] = useState(drafts.has(original));
  const [fault, setFault] = useState<string | null>(null);
  const prompt = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => prompt.current?.focus(), []);

  function change(fields: Partial<Item>): void {
    drafts.set(original, { ...draft, ...fields });
    setDraft({ ...draft, ...fields });
  }
  function save(next: () => void): void {
    const made = makeItem(draft.prompt, draft.right, draft.rightAt ? writtenOptions(draft) : draft.wrong);
    const picture = pictureOf(draft);
    setFault(typeof made === "string" ? t.skipReasons[made] : typeof picture === "string" ? picture : null);
    if (
      typeof made === "string" ||
      typeof picture === "string" ||
      !onSave({ ...made, ...picture, ...(draft.typed && { typed: true }) })
    )
      return;
    drafts.delete(original);
    next();
  }
  function startAfresh(): void {
    drafts.delete(original);
    setDraft(original);
    setResumed(false);
    announce(t.common.done);
    prompt.current?.focus();
  }

  return (
    <Dialog title={item ? t.sets.editQuestion : t.sets.addQuestion} wide onClose={onClose}>
      {isResumed && (
        <Notice icon="pencil" text={t.sets.unsaved}>
          <Button icon="undo" onClick={startAfresh}>
            {t.sets.discard}
          </Button>
        </Notice>
      )}
      <Labelled label={t.sets.prompt}>
        <textarea
          ref={prompt}
          rows={draft.prompt.length > 150 ? 7 : 2}
          {...mathsField(draft.prompt, (prompt) => change({ prompt }))}
        />
      </Labelled>
      <PictureField draft={draft} onChange={(picture) => change({ picture })} />
      <Switch icon="pencil" on={draft.typed === true} onChange={(typed) => change({ typed })}>
        {t.sets.typed}
      </Switch>
      <div class="tiles answer-columns">
        <Answers
          label={t.sets.rightAnswer}
          more={t.sets.addRight}
          texts={draft.right}
          onChange={(right) => change({ right })}
        />
        {!draft.typed && (
          <Answers
            label={t.sets.wrongAnswer}
            more={t.sets.addWrong}
            texts={draft.wrong}
            onChange={(wrong) => change({ wrong })}
          />
        )}
      </div>
      <p class="soft">{draft.typed ? t.sets.typedHint : t.sets.borrows}</p>
      {fault && <Notice icon="warning" text={fault} />}
      <div class="tiles">
        <Button icon="check" look="main" onClick={() => save(onClose)}>
          {t.sets.save}
        </Button>
        {item ? (
          <Button icon="trash" onClick={onDelete}>
            {t.common.delete}
          </Button>
        ) : (
          <Button icon="plus" once onClick={() => save(startAfresh)}>
            {t.sets.saveAndNext}
          </Button>
        )}
      </div>
    </Dialog>
  );
}

interface AnswersProps {
  label: string;
  more: string;
  texts: string[];
  onChange(texts: string[]): void;
}

/** An answer that is left empty is dropped. They are text areas, since an input would lose a line break. */
function Answers({ label, more, texts, onChange }: AnswersProps): JSX.Element {
  return (
    <div class="stack">
      <strong aria-hidden="true">{label}</strong>
      {texts.map((text, index) => (
        <textarea
          key={index}
          rows={text.length > 30 || text.includes("\n") ? 3 : 1}
          aria-label={`${label} ${index + 1}`}
          {...mathsField(text, (typed) => onChange(texts.map((old, at) => (at === index ? typed : old))))}
        />
      ))}
      {texts.length < MOST_ANSWERS && (
        <Button icon="plus" onClick={() => onChange([...texts, ""])}>
          {more}
        </Button>
      )}
    </div>
  );
}
