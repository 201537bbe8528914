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
import { SourceLines } from "./SourceLines";
import type { Teller } from "./SourceLines";
import { isUndecided, Undecided } from "./Undecided";

const EXTRAS = ["keywords", "wrong", "note"] as const;

interface Props {
  row: PreviewRow;
  place: string;
  sheetName: string | undefined;
  thumbnail: string | undefined;
  isLeftOut: boolean;
  teller: Teller;
  onLeaveOut(isLeftOut: boolean): void;
  onOpen(): void;
  onMend(mend: Mend): void;
}

export function Row(props: Props): ReactElement {
  const { row, place, sheetName, thumbnail, isLeftOut, onLeaveOut, onOpen, onMend } = props;
  const { question, standing, reasons, isMended, lines = [] } = row;
  const t = useTranslations();
  const isProblem = (code: RemarkCode): code is QuestionProblemCode =>
    t.has(`questions.problems.${code as QuestionProblemCode}`);
  const isOut = isLeftOut || standing === "droppedRepeat";
  const extraOf = (extra: (typeof EXTRAS)[number]): string[] =>
    extra === "note"
      ? [question.note].filter(Boolean)
      : [question, ...partsIn(question)].flatMap((each) => each[extra] ?? []);

  return (
    <li className={classes(styles.row, lines.length > 0 && styles.sourced, isOut && styles.out)}>
      <div className={styles.place}>
        {sheetName && <span dir="auto">{sheetName} </span>}
        <span>{place} </span>
      </div>
      {lines.length > 0 && (
        <div className={styles.source}>
          <SourceLines lines={lines} teller={props.teller} />
        </div>
      )}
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
        {isUndecided(row) ? (
          <Undecided row={row} onMend={onMend} />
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
