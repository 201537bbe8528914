import { useRef } from "react";
import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { EDITING } from "@/components/quiz/Editing";
import type { EditingProps } from "@/components/quiz/editing/editing-props";
import { controlOf } from "@/components/quiz/editing/form-controls";
import { Button } from "@/components/ui/Button";
import { TextArea } from "@/components/ui/Field";
import { Notice } from "@/components/ui/Notice";
import { takesSpots, withTagTaken } from "@/lib/authoring/editor/draft";
import { warningsAbout } from "@/lib/authoring/editor/warnings";
import { typeOf } from "@/lib/quiz/quiz";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { HowMarked } from "./HowMarked";
import { MarksField } from "./MarksField";
import { MathsPreview } from "./MathsPreview";
import { MoreButton, MoreFields } from "./MoreFields";
import { PictureButton, PictureField } from "./PictureField";
import styles from "./QuestionForm.module.css";
import { CharactersLeft, TextAdvice } from "./TextAdvice";
import { TypeBar } from "./TypeBar";
import { useDraftForm } from "./useDraftForm";
import type { DraftHandling } from "./useDraftForm";
import { useDraftPicture } from "./useDraftPicture";
import { NEW_DRAFT, useEditing } from "./useEditing";
import { useKeptInView } from "./useKeptInView";

interface Props extends DraftHandling {
  title: string;
  /** The question that the draft will replace. */
  questionId?: string;
  autoFocus: boolean;
  saveLabel: string;
  leaveLabel: string;
  hint: ReactNode;
}

/** Not a `form`, which an Enter pressed before the script has loaded would submit and empty. */
export function QuestionForm(props: Props): ReactElement {
  const { title, draft, onChange, onLeave } = props;
  const t = useTranslations("editor");
  const { language } = useEditing().quiz.settings;
  const element = useRef<HTMLDivElement>(null);
  const [upload, takingFiles] = useDraftPicture(element, props.questionId ?? NEW_DRAFT, props);
  const form = useDraftForm(element, { ...props, onSave });
  const { content } = form;
  useKeptInView(element);

  function onSave(finished: QuestionContent): void {
    // Saving during an upload would attach the picture to the next question.
    if (upload.isSending) return;
    upload.cancel();
    controlOf(element.current, "text")?.focus();
    props.onSave(finished);
  }

  function takeTag(): void {
    const taken = withTagTaken(draft);
    if (taken !== draft) onChange(taken);
  }

  const Answers = EDITING[typeOf(draft)];
  const editing: EditingProps = {
    ...form,
    howMarked: (marked, onChoose) => <HowMarked content={marked} onChoose={onChoose} />,
  };
  return (
    <div
      ref={element}
      role="form"
      aria-label={title}
      className={styles.form}
      onKeyDown={form.onKeyDown}
      {...takingFiles}
    >
      <TypeBar type={typeOf(draft)} onPick={form.pickType} />
      <div className={styles.main}>
        <div className={styles.text}>
          <TextArea
            {...form.wire("text")}
            rows={2}
            lang={language}
            autoFocus={props.autoFocus}
            aside={<CharactersLeft text={content.text} />}
            onBlur={takeTag}
          />
          <TextAdvice content={content} questionId={props.questionId} />
        </div>
        <Answers {...editing} />
      </div>
      <MathsPreview content={content} />
      <PictureField
        picture={draft.picture}
        isShownElsewhere={takesSpots(draft)}
        upload={upload}
        error={form.errorAt("picture")}
        onChange={(picture) => onChange({ ...draft, picture })}
      />
      {form.showsMore && <MoreFields {...editing} />}
      {warningsAbout(content).map(({ code, entry }) => (
        <Notice key={code} tone="warn">
          {t(`warnings.${code}`, { entry })}
        </Notice>
      ))}
      <div className={styles.foot}>
        <MarksField
          draft={draft}
          content={content}
          error={form.errorAt("marks")}
          onChange={onChange}
        />
        <div className={styles.extras}>
          <MoreButton content={content} isOpen={form.showsMore} onToggle={form.setShowsMore} />
          <PictureButton picture={draft.picture} upload={upload} />
        </div>
        <p className={styles.hint}>{props.hint}</p>
        <Button onClick={onLeave}>{props.leaveLabel}</Button>
        <Button tone="primary" aria-disabled={upload.isSending} onClick={form.save}>
          {props.saveLabel}
        </Button>
      </div>
    </div>
  );
}
