import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Written, WrittenList } from "@/components/quiz/Written";
import { Button } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import type { Mend } from "@/lib/formats/mends";
import type { PreviewRow } from "@/lib/formats/preview";
import type { RemarkCode } from "@/lib/formats/sift";
import { partsIn } from "@/lib/quiz/part";
import type { QuestionProblemCode } from "@/lib/quiz/problems";
import { keyOf, marksOf } from "@/lib/quiz/types/types";
import styles from "./Rows.module.css";

const EXTRAS = ["keywords", "wrong", "note"] as const;
/** The faults that the author can fix by picking the right option. */
const UNDECIDED: RemarkCode[] = ["severalRight", "noneRight", "noSuchOption", "noAnswer"];

interface Props {
  row: PreviewRow;
  place: string;
  sheetName: string | undefined;
  thumbnail: string | undefined;
  isLeftOut: boolean;
  onLeaveOut(isLeftOut: boolean): void;
  onOpen(): void;
  onMend(mend: Mend): void;
}

export function Row(props: Props): ReactElement {
  const { row, place, sheetName, thumbnail, isLeftOut, onLeaveOut, onOpen, onMend } = props;
  const { question, standing, reasons, isMended } = row;
  const t = useTranslations();
  const isProblem = (code: RemarkCode): code is QuestionProblemCode =>
    t.has(`questions.problems.${code as QuestionProblemCode}`);
  const isOut = isLeftOut || standing === "droppedRepeat";
  const options = [...new Set([question.answer, ...question.wrong])].filter(Boolean);
  const canPick =
    !question.type && options.length > 1 && reasons.some(({ code }) => UNDECIDED.includes(code));
  const extraOf = (extra: (typeof EXTRAS)[number]): string[] =>
    extra === "note"
      ? [question.note].filter(Boolean)
      : [question, ...partsIn(question)].flatMap((each) => each[extra] ?? []);

  /** Its choices are shown, since the question was written for them and others may be right too. */
  function pick(answer: string): void {
    const wrong = options.filter((option) => option !== answer);
    onMend({ ...question, answer, wrong, showChoices: true });
  }

  return (
    <li className={classes(styles.row, isOut && styles.out)}>
      <div className={styles.place}>
        {sheetName && <span dir="auto">{sheetName} </span>}
        <span>{place} </span>
      </div>
      <div className={styles.body}>
        {reasons.map(({ code, values }, index) => (
          <p
            key={code}
            className={standing === "unusable" && index === 0 ? styles.bad : styles.warn}
          >
            {isProblem(code)
              ? t(`questions.problems.${code}`, values)
              : t(`importing.remarks.${code}`, values)}
          </p>
        ))}
        <div className={styles.asked}>
          {thumbnail && <img src={thumbnail} alt={question.picture?.alt || t("common.picture")} />}
          <p dir="auto">
            <Written text={question.text} />
          </p>
        </div>
        {canPick ? (
          <div className={styles.options}>
            <small>{t("importing.rows.pick")}</small>
            {options.map((option) => (
              <Button key={option} dir="auto" onClick={() => pick(option)}>
                <Written text={option} />
              </Button>
            ))}
          </div>
        ) : (
          <div className={styles.answer}>
            <b dir="auto">
              <Written text={keyOf(question)} />
            </b>{" "}
            {question.type && <mark>{t(`questions.types.${question.type}`)}</mark>}{" "}
            {marksOf(question) > 1 && (
              <mark>{t("questions.marks", { count: marksOf(question) })}</mark>
            )}{" "}
            {question.showChoices && <mark>{t("questions.fields.showChoices")}</mark>}{" "}
            {isMended && <mark>{t("importing.rows.mended")}</mark>}{" "}
            {isOut && <mark>{t("importing.sheets.leftOut")}</mark>}
            {EXTRAS.filter((extra) => extraOf(extra).length > 0).map((extra) => (
              <small key={extra}>
                {t(`questions.fields.${extra}`)}:{" "}
                <bdi>
                  <WrittenList texts={extraOf(extra)} />
                </bdi>
              </small>
            ))}
          </div>
        )}
      </div>
      <div className={styles.buttons}>
        <Button
          tone="quiet"
          icon="edit"
          aria-label={t("importing.mend.title", { place })}
          onClick={onOpen}
        />
        <Button
          tone="quiet"
          icon={isLeftOut ? "undo" : "cross"}
          aria-label={t(isLeftOut ? "importing.rows.takeIn" : "importing.rows.leaveOut", { place })}
          onClick={() => onLeaveOut(!isLeftOut)}
        />
      </div>
    </li>
  );
}
