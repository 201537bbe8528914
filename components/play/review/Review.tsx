import type { ComponentType, ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { ReviewingProps } from "@/components/quiz/common/reviewed";
import { QuestionPicture } from "@/components/quiz/QuestionPicture";
import { drawsPicture, isOneLine, Reviewing } from "@/components/quiz/Reviewing";
import { Written } from "@/components/quiz/Written";
import { classes } from "@/components/ui/classes";
import { RULES } from "@/lib/play/marks/grade";
import { isResponse } from "@/lib/play/marks/outcome";
import { isWaiting } from "@/lib/play/marks/waiting";
import type { Revealed } from "@/lib/play/round/view";
import { Given, givenIn } from "./Given";
import styles from "./Review.module.css";
import { Standing } from "./Standing";
import type { RuledBy } from "./Standing";

interface Reviewed extends Revealed {
  /** Its number, where that is not just its place in the list. */
  number?: number;
  /** The number that it had on a printed paper, which outweighs the other. */
  label?: string;
  /** Who was asked, where several were. */
  who?: string;
  isDropped?: boolean;
  /** A button that rules on it. */
  action?: ReactNode;
}

function Note({ note, language }: Pick<Revealed, "note" | "language">): ReactElement | null {
  if (!note) return null;
  return (
    <small lang={language} dir="auto" className="as-written">
      <Written text={note} />
    </small>
  );
}

/** The response and the key in a column each. */
function Columns({ outcome, answer, note, language }: Revealed): ReactElement {
  const t = useTranslations("review");
  const given = isResponse(outcome) ? outcome : undefined;
  const rule = given?.judged.rule;
  return (
    <>
      <td data-label={given && t("columns.given")} className={styles.words}>
        {rule === RULES.spoken || rule === RULES.blank ? (
          <i>{t(rule === RULES.spoken ? "aloud" : "onPaper")}</i>
        ) : (
          given && (
            <bdi lang={language}>
              <Given {...givenIn(given)} />
            </bdi>
          )
        )}
      </td>
      <td
        data-label={answer ? t("columns.answer") : undefined}
        className={classes(styles.words, given?.typed === answer && !note && styles.repeats)}
      >
        <bdi lang={language}>
          <Written text={answer} />
        </bdi>{" "}
        <Note note={note} language={language} />
      </td>
    </>
  );
}

function Row(
  props: { reviewed: Reviewed; number: number } & Pick<Props, "ruledBy" | "parts">,
): ReactElement {
  const { reviewed, ruledBy, parts: Parts = Reviewing } = props;
  const { who, text, picture, marks, note, language, outcome, isDropped, action } = reviewed;
  const t = useTranslations("review");
  const isHeld = isWaiting(outcome);
  const hasColumns = isOneLine(reviewed);
  return (
    <>
      <tr className={classes(outcome.comment && styles.commented)}>
        <td className={styles.number}>{reviewed.label ?? props.number}</td>
        <td colSpan={hasColumns ? undefined : 3}>
          {who && <bdi className={styles.who}>{who}</bdi>}{" "}
          <bdi lang={language} className="as-written">
            <Written text={text} />
          </bdi>
          {!drawsPicture(reviewed) && (
            <QuestionPicture picture={picture} className={styles.picture} />
          )}
          {!hasColumns && (
            <div className={styles.parts}>
              {isResponse(outcome) && outcome.judged.rule === RULES.blank && (
                <small>
                  {t("columns.given")} {t("onPaper")}
                </small>
              )}
              <Parts
                question={reviewed}
                outcome={outcome}
                isHeld={isHeld}
                isForPupil={ruledBy === "teacher"}
              />
              <Note note={note} language={language} />
            </div>
          )}
        </td>
        {hasColumns && <Columns {...reviewed} />}
        <td>
          <div className={styles.standing}>
            {isDropped ? (
              <p>{t("dropped")}</p>
            ) : (
              <Standing outcome={outcome} outOf={marks} ruledBy={ruledBy} />
            )}
            {action}
          </div>
        </td>
      </tr>
      {outcome.comment && (
        <tr className={styles.commentRow}>
          <td className={styles.number} />
          <td colSpan={4}>
            <p className={styles.comment}>
              <b>{t("comment")}:</b> <bdi className="as-written">{outcome.comment}</bdi>
            </p>
          </td>
        </tr>
      )}
    </>
  );
}

const COLUMNS = ["number", "question", "given", "answer", "verdict"] as const;

interface Props {
  /** For a screen reader. */
  label: string;
  /** A printer repeats it on every page that the table reaches. */
  heading: ReactNode;
  answers: Reviewed[];
  ruledBy: RuledBy;
  /** Draws a question's parts, in place of `Reviewing`. */
  parts?: ComponentType<ReviewingProps>;
  className?: string;
}

/** Questions with responses, answers and verdicts. It needs the `review` and `marking` words. */
export function Review({
  label,
  heading,
  answers,
  ruledBy,
  parts,
  className,
}: Props): ReactElement {
  const t = useTranslations("review.columns");
  const hasActions = answers.some(({ action }) => action);
  const hasNotes = answers.some(({ note }) => note);
  return (
    <div
      className={classes(
        styles.review,
        hasActions && styles.withActions,
        hasNotes && styles.withNotes,
        className,
      )}
    >
      <table aria-label={label}>
        <colgroup>
          {COLUMNS.map((column) => (
            <col key={column} className={styles[column]} />
          ))}
        </colgroup>
        <thead>
          <tr className={styles.heading}>
            <td colSpan={COLUMNS.length}>
              <div>{heading}</div>
            </td>
          </tr>
          <tr className={styles.columns}>
            {COLUMNS.map((column) => (
              <th key={column} scope="col">
                {t(column)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {answers.map((reviewed, at) => (
            <Row
              key={at}
              reviewed={reviewed}
              number={reviewed.number ?? at + 1}
              ruledBy={ruledBy}
              parts={parts}
            />
          ))}
        </tbody>
      </table>
    </div>
  );
}
