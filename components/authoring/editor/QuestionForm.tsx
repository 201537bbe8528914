import { useEffect, useRef, useState } from "react";
import type { ChangeEvent, KeyboardEvent, ReactElement, ReactNode, SyntheticEvent } from "react";
import { flushSync } from "react-dom";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { TextArea, TextField, Tick, UNASSISTED } from "@/components/ui/Field";
import { isEnter } from "@/components/ui/keys";
import { Notice } from "@/components/ui/Notice";
import { contentOfDraft, isBlank, MAIN_FIELDS } from "@/lib/authoring/editor/draft";
import type { Draft } from "@/lib/authoring/editor/draft";
import { warningsAbout } from "@/lib/authoring/editor/warnings";
import { problemsWith } from "@/lib/quiz/problems";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { carryOnIn, controlOf } from "./form-controls";
import type { Control } from "./form-controls";
import { HowMarked } from "./HowMarked";
import { MathsPreview } from "./MathsPreview";
import { PictureButton, PictureField } from "./PictureField";
import { CharactersLeft, TextAdvice } from "./TextAdvice";
import styles from "./QuestionForm.module.css";
import { NEW_DRAFT, useEditing } from "./useEditing";
import { useKeptInView } from "./useKeptInView";
import { pastedFile, usePictureUpload } from "./usePictureUpload";

const TYPED_FIELDS = [...MAIN_FIELDS, "wrong", "note"] as const;
type TypedField = (typeof TYPED_FIELDS)[number];

interface Props {
  title: string;
  /** The question that the draft will replace. */
  questionId?: string;
  draft: Draft;
  /** When `writing`, Enter moves to the next field. When `mending`, it saves. */
  purpose: "writing" | "mending";
  autoFocus: boolean;
  saveLabel: string;
  leaveLabel: string;
  hint: ReactNode;
  onChange: (draft: Draft) => void;
  onSave: (content: QuestionContent) => void;
  onLeave: () => void;
}

/** Not a `form`, which an Enter pressed before the script has loaded would submit and empty. */
export function QuestionForm(props: Props): ReactElement {
  const { title, draft, purpose, onChange, onSave, onLeave } = props;
  const t = useTranslations();
  const { quiz, uploading } = useEditing();
  const { settings } = quiz;
  const form = useRef<HTMLDivElement>(null);
  const [showsMore, setShowsMore] = useState(false);
  const [missing, setMissing] = useState<string>();
  const content = contentOfDraft(draft);
  const problems = problemsWith(content, settings.longQuestions);
  const upload = usePictureUpload((stored) => {
    // The focus moves on only from the upload button, or from the body, where Safari leaves it.
    const isWaiting = [controlOf(form.current, "choosePicture"), document.body].some(
      (element) => element === document.activeElement,
    );
    flushSync(() => onChange({ ...draft, picture: { ...stored, alt: draft.picture?.alt ?? "" } }));
    if (isWaiting) carryOnIn(controlOf(form.current, "picture"));
  });
  const altProblem = problems.find(({ field }) => field === "picture");
  useKeptInView(form);

  const draftName = props.questionId ?? NEW_DRAFT;
  useEffect(() => {
    if (upload.isSending) uploading.add(draftName);
    return () => void uploading.delete(draftName);
  }, [upload.isSending, uploading, draftName]);

  function takeFile(event: SyntheticEvent, file: File | undefined): void {
    if (!file) return;
    event.preventDefault();
    upload.send(file);
  }

  function pointAt(field: string): void {
    flushSync(() => {
      setMissing(field);
      if (field === "wrong" || field === "note") setShowsMore(true);
    });
    carryOnIn(controlOf(form.current, field));
  }

  function save(): void {
    if (problems[0]) return pointAt(problems[0].field);
    // Saving during an upload would attach the picture to the next question.
    if (upload.isSending) return;
    upload.cancel();
    setMissing(undefined);
    controlOf(form.current, "text")?.focus();
    onSave(content);
  }

  function onEnter(field: TypedField, event: KeyboardEvent): void {
    if (!isEnter(event) || (event.shiftKey && event.target instanceof HTMLTextAreaElement)) return;
    event.preventDefault();
    if (event.repeat) return;
    if (purpose === "mending") return save();
    if (field === "text" && isBlank(draft)) return onLeave();
    if (problems.some((problem) => problem.field === field)) return pointAt(field);
    const order: readonly string[] = showsMore ? TYPED_FIELDS : MAIN_FIELDS;
    const next = order[order.indexOf(field) + 1];
    if (next) carryOnIn(controlOf(form.current, next));
    else save();
  }

  const isSavingControl = (target: EventTarget): boolean =>
    target === controlOf(form.current, "picture") ||
    (target instanceof HTMLInputElement && target.type === "radio");

  function onKeyDown(event: KeyboardEvent): void {
    const field = TYPED_FIELDS.find((one) => controlOf(form.current, one) === event.target);
    if (field) onEnter(field, event);
    else if (isEnter(event) && isSavingControl(event.target)) save();
    if (event.key !== "Escape" || event.nativeEvent.isComposing) return;
    event.preventDefault();
    onLeave();
  }

  const wire = (field: TypedField): FieldWiring => {
    // An empty field shows an error only once the author has tried to leave it empty.
    const problem = problems.find((one) => one.field === field);
    const isShown = problem && (missing === field || draft[field].trim() !== "");
    return {
      name: field,
      label: t(`questions.fields.${field}`),
      value: draft[field],
      error: isShown ? t(`questions.problems.${problem.code}`, problem.values) : undefined,
      enterKeyHint: purpose === "writing" ? "next" : "done",
      onChange: (event) => onChange({ ...draft, [field]: event.target.value }),
    };
  };

  const hasMore = content.wrong.length > 0 || content.note !== "" || draft.showChoices;
  return (
    <div
      ref={form}
      role="form"
      aria-label={title}
      className={styles.form}
      onKeyDown={onKeyDown}
      onPaste={(event) => takeFile(event, pastedFile(event.clipboardData))}
      onDragOver={(event) => event.dataTransfer.types.includes("Files") && event.preventDefault()}
      onDrop={(event) => takeFile(event, event.dataTransfer.files[0])}
    >
      <div className={styles.main}>
        <div className={styles.text}>
          <TextArea
            {...wire("text")}
            rows={2}
            lang={settings.language}
            autoFocus={props.autoFocus}
            aside={<CharactersLeft text={content.text} />}
          />
          <TextAdvice
            text={content.text}
            questionId={props.questionId}
            onAllowed={() => carryOnIn(controlOf(form.current, "text"))}
          />
        </div>
        <TextField {...wire("answer")} {...UNASSISTED} />
        <TextField {...wire("keywords")} {...UNASSISTED} hint={t("editor.form.keywordsHint")} />
      </div>
      <MathsPreview content={content} />
      <HowMarked content={content} onChoose={(chosen) => onChange({ ...draft, ...chosen })} />
      <PictureField
        picture={draft.picture}
        upload={upload}
        error={altProblem && t(`questions.problems.${altProblem.code}`, altProblem.values)}
        onChange={(picture) => onChange({ ...draft, picture })}
      />
      {showsMore && (
        <div className={styles.more}>
          <div>
            <TextField {...wire("wrong")} {...UNASSISTED} hint={t("editor.form.wrongHint")} />
            <Tick
              label={t("editor.form.showChoices")}
              checked={draft.showChoices}
              onChange={(event) => onChange({ ...draft, showChoices: event.target.checked })}
            />
          </div>
          <TextArea {...wire("note")} rows={2} hint={t("editor.form.noteHint")} />
        </div>
      )}
      {warningsAbout(content).map(({ code, entry }) => (
        <Notice key={code} tone="warn">
          {t(`editor.warnings.${code}`, { entry })}
        </Notice>
      ))}
      <div className={styles.foot}>
        <div className={styles.extras}>
          <Button
            tone="quiet"
            icon={showsMore ? "up" : "down"}
            aria-expanded={showsMore}
            onClick={() => setShowsMore(!showsMore)}
          >
            {t(hasMore ? "editor.form.moreFilled" : "editor.form.more")}
          </Button>
          <PictureButton picture={draft.picture} upload={upload} />
        </div>
        <p className={styles.hint}>{props.hint}</p>
        <Button onClick={onLeave}>{props.leaveLabel}</Button>
        <Button tone="primary" aria-disabled={upload.isSending} onClick={save}>
          {props.saveLabel}
        </Button>
      </div>
    </div>
  );
}

interface FieldWiring {
  name: string;
  label: string;
  value: string;
  error: string | undefined;
  enterKeyHint: "next" | "done";
  onChange: (event: ChangeEvent<Control>) => void;
}
