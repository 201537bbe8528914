import { useMemo } from "react";
import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Written } from "@/components/quiz/Written";
import { Button } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import type { IconName } from "@/components/ui/Icon";
import { QuestionPicture } from "@/components/quiz/QuestionPicture";
import { warningsAbout } from "@/lib/authoring/editor/warnings";
import type { Description } from "@/lib/judge/describe";
import type { Question } from "@/lib/quiz/quiz";
import { keyOf, marksOf } from "@/lib/quiz/types/types";
import styles from "./QuestionRow.module.css";
import type { RowCommand } from "./row-commands";
import { useMarksWords } from "./useMarksWords";
import { useReadingWords } from "./useReadingWords";
import { WrittenEntries } from "./WrittenEntries";

interface Props {
  question: Question;
  number: number;
  /** How it is marked. It comes a moment after the row. */
  description: Description | undefined;
  readOnly: boolean;
  /** Only the current row is in the tab order, so that Tab gets past a hundred of them. */
  isCurrent: boolean;
  isSelected: boolean;
  /** The number of an earlier question with the same words. */
  repeats: number | undefined;
  /** How many rulings the author has kept with it. */
  rulings: number;
  onCommand: (command: RowCommand) => void;
}

const TOOLS: [RowCommand & ("up" | "down" | "delete"), IconName][] = [
  ["up", "up"],
  ["down", "down"],
  ["delete", "bin"],
];

export function QuestionRow(props: Props): ReactElement {
  const { question, number, readOnly, isCurrent, isSelected, repeats, onCommand } = props;
  const t = useTranslations("editor.row");
  const names = useTranslations("readings.names");
  const wordsFor = useReadingWords();
  const types = useTranslations("editor.types");
  const words = useTranslations("questions");
  const marksWords = useMarksWords();
  const description = question.showChoices || question.type ? undefined : props.description;
  const tabIndex = isCurrent ? 0 : -1;
  const warnings = useMemo(() => warningsAbout(question), [question]);
  const tag = (text: string): ReactNode => <span className={styles.tag}>{text}</span>;
  return (
    <div className={classes(styles.row, isSelected && styles.selected)} data-row>
      <label className={styles.tick}>
        <input
          type="checkbox"
          tabIndex={tabIndex}
          aria-label={t("select", { number })}
          checked={isSelected}
          onChange={() => onCommand("select")}
        />
      </label>
      {readOnly ? (
        <span className={styles.number}>{number}</span>
      ) : (
        <button
          type="button"
          className={styles.number}
          tabIndex={tabIndex}
          aria-label={t("move", { number })}
          title={t("drag")}
          data-grip
          onClick={() => onCommand("move")}
        >
          <span aria-hidden className={styles.grip} />
          {number}
        </button>
      )}
      <button
        type="button"
        className={styles.words}
        tabIndex={tabIndex}
        data-words
        onClick={() => onCommand(readOnly ? "step" : "edit")}
      >
        <span className="spoken">{t(readOnly ? "review" : "edit", { number })} </span>
        <span className={styles.text}>
          <QuestionPicture picture={question.picture} className={styles.thumbnail} />
          <Written text={question.text} />{" "}
          {repeats && <span className={styles.warning}>{t("repeats", { number: repeats })}</span>}{" "}
          {!readOnly &&
            warnings.map(({ code }) => (
              <span key={code} className={styles.warning}>
                {t(`warnings.${code}`)}
              </span>
            ))}
        </span>{" "}
        <span className={styles.answer}>
          <strong>
            <Written text={keyOf(question)} />
          </strong>{" "}
          <span className={styles.keywords}>
            <WrittenEntries entries={question.keywords} />
          </span>{" "}
          {question.showChoices && tag(t("choices"))} {question.note !== "" && tag(t("note"))}
        </span>{" "}
        <span className={styles.reading} title={description && wordsFor(description)}>
          {question.type && tag(types(`${question.type}.short`))}
          {description && description.reading !== "words" && tag(names(description.reading))}
        </span>{" "}
        <span className={styles.marks} title={marksWords(question)}>
          {words("marks", { count: marksOf(question) })}
        </span>
      </button>
      {props.rulings > 0 && (
        <Button
          tone="quiet"
          className={styles.rulings}
          tabIndex={tabIndex}
          aria-label={t("rulingsOf", { count: props.rulings, number })}
          onClick={() => onCommand("rulings")}
        >
          {t("rulings", { count: props.rulings })}
        </Button>
      )}
      <div className={styles.tools}>
        <Button
          tone="quiet"
          tabIndex={tabIndex}
          aria-label={t("try", { number })}
          onClick={() => onCommand("try")}
        >
          {t("tryShort")}
        </Button>
        {!readOnly &&
          TOOLS.map(([command, icon]) => (
            <Button
              key={command}
              tone="quiet"
              icon={icon}
              tabIndex={tabIndex}
              aria-label={t(command, { number })}
              // Ignores a double click's second click, which would delete the next question.
              onClick={(event) => (command !== "delete" || event.detail < 2) && onCommand(command)}
            />
          ))}
      </div>
    </div>
  );
}
