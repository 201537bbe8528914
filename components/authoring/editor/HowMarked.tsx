import { useId } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { usePreview } from "@/components/sync/usePreview";
import { Button } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { Icon } from "@/components/ui/Icon";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { FORMS_OF, hasChosenReading, READINGS } from "@/lib/quiz/reading";
import type { ChosenReading } from "@/lib/quiz/reading";
import { rulesOf } from "@/lib/quiz/types/types";
import type { DraftReading } from "@/lib/server/authoring/editor/readings";
import styles from "./HowMarked.module.css";
import { useEditing } from "./useEditing";
import { useReadingWords } from "./useReadingWords";

interface OptionsProps<Option> {
  label: string;
  options: readonly Option[];
  current: Option | undefined;
  nameOf: (option: Option) => string;
  onPick: (option: Option) => void;
}

function Options<Option extends string>(props: OptionsProps<Option>): ReactElement {
  const name = useId();
  return (
    <div role="radiogroup" aria-label={props.label} className={styles.options}>
      <span aria-hidden>{props.label}</span>
      {props.options.map((option) => (
        <label key={option}>
          <input
            type="radio"
            name={name}
            checked={option === props.current}
            onChange={() => props.onPick(option)}
          />
          <span>{props.nameOf(option)}</span>
        </label>
      ))}
    </div>
  );
}

function SampleList({ texts, kind }: { texts: string[]; kind: "passes" | "fails" }): ReactElement {
  const t = useTranslations("readings");
  return (
    <ul aria-label={t(kind)} className={classes(styles.samples, styles[kind])}>
      {texts.map((text) => (
        <li key={text}>
          <Icon name={kind === "passes" ? "check" : "cross"} /> <bdi>{text}</bdi>
        </li>
      ))}
    </ul>
  );
}

interface Props {
  content: QuestionContent;
  onChoose: (chosen: ChosenReading) => void;
}

/** Says how the answer will be marked, with answers that would pass and fail, and changes that. */
export function HowMarked({ content, onChoose }: Props): ReactElement {
  const t = useTranslations("readings");
  const wordsFor = useReadingWords();
  const { quizId, quiz, revision } = useEditing();
  const { picture, note, type, marks, ...marked } = content;
  // Samples are whole answers, and say little of what a longer text may hold.
  const hasSamples = rulesOf(content).input === "line";
  const isPicked = content.showChoices && content.wrong.length > 0;
  const isClassic = quiz.settings.marking === "classic";
  const url = content.answer === "" || isPicked ? undefined : `/api/quizzes/${quizId}/readings`;
  const { reply, isCurrent } = usePreview<DraftReading | null>(url, marked, revision);
  const reading = content.markAs ?? reply?.reading;
  const forms = reading ? FORMS_OF[reading] : [];
  const isUnreadable = isCurrent && Boolean(reply) && reading !== reply?.reading;

  function summary(): string {
    if (isPicked || isClassic) return t(isPicked ? "picked" : "classic");
    if (isUnreadable && reading) return t("unreadable", { reading: t(`names.${reading}`) });
    if (!hasSamples && reply?.reading === "words") return t("inSentences");
    return reply
      ? wordsFor(reply)
      : t(content.answer === "" || reply === null ? "waiting" : "asking");
  }

  return (
    <div
      role="group"
      aria-label={t("label")}
      aria-busy={url !== undefined && !isCurrent}
      className={styles.how}
    >
      <div className={styles.account}>
        <p className={classes(isUnreadable && styles.unreadable, !reply && styles.waiting)}>
          {summary()}
        </p>
        {hasSamples && reply && reply.passes.length > 0 && (
          <SampleList texts={reply.passes} kind="passes" />
        )}
        {hasSamples && reply && reply.fails.length > 0 && (
          <SampleList texts={reply.fails} kind="fails" />
        )}
      </div>
      {!isPicked && !isClassic && (
        <div className={styles.choosing}>
          <Options
            label={t("markAs")}
            options={READINGS}
            current={reading}
            nameOf={(one) => t(`names.${one}`)}
            onPick={(markAs) => onChoose({ markAs, form: undefined })}
          />
          {forms.length > 0 && !isUnreadable && (
            <Options
              label={t("form")}
              options={forms}
              current={content.form ?? reply?.form}
              nameOf={(one) =>
                reading === "list" ? t("listForms", { form: one }) : t(`forms.${one}`)
              }
              onPick={(form) => onChoose({ markAs: content.markAs, form })}
            />
          )}
          {hasChosenReading(content) && (
            <Button
              tone="quiet"
              onClick={(event) => {
                // This button goes, and the focus must not go with it.
                event.currentTarget.parentElement?.querySelector("input")?.focus();
                onChoose({ markAs: undefined, form: undefined });
              }}
            >
              {t("automatic")}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
