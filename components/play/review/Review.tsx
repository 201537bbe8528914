import type { ReactElement, ReactNode } from "react";
import { useMessages, useTranslations } from "use-intl";
import { QuestionPicture } from "@/components/quiz/QuestionPicture";
import { Written } from "@/components/quiz/Written";
import { classes } from "@/components/ui/classes";
import { RULES, verdictOf } from "@/lib/play/marks/grade";
import { isByRuling, isResponse } from "@/lib/play/marks/outcome";
import type { Outcome } from "@/lib/play/marks/outcome";
import { tellingReason } from "@/lib/play/round/reasons";
import type { Revealed } from "@/lib/play/round/view";
import { Given, givenIn } from "./Given";
import { Mark } from "./Mark";
import styles from "./Review.module.css";

interface Reviewed extends Revealed {
  /** Its number, where that is not just its place in the list. */
  number?: number;
  /** Who was asked, where several were. */
  who?: string;
  isDropped?: boolean;
  /** A button that rules on it. */
  action?: ReactNode;
}

/** Who can overturn a verdict. */
type RuledBy = "players" | "teacher";

/** How an answer stands and why. One that was overturned still says how it was first marked. */
function Standing({ outcome, ruledBy }: { outcome: Outcome; ruledBy: RuledBy }): ReactElement {
  const t = useTranslations("review");
  const { reasons } = useMessages().marking;
  if (!isResponse(outcome)) return <>{t(`verdicts.${outcome.kind}`)}</>;
  const { kind, judged, isRuled, cameLate } = outcome;
  const verdict = t(
    `verdicts.${(isRuled ? cameLate : kind === "late") ? "late" : verdictOf(judged)}`,
  );
  const isOverturned = isRuled && kind !== "late";
  const counted = kind === "right" ? "counted" : "discounted";
  const reason = tellingReason(judged.rule, reasons);
  return (
    <>
      <strong className={styles[kind]}>{isOverturned ? t(`verdicts.${counted}`) : verdict}</strong>{" "}
      {isOverturned && (
        <small>
          {ruledBy === "teacher" ? t(`byTeacher.${counted}`) : t("overturned", { verdict })}
        </small>
      )}{" "}
      {reason && !(isOverturned && ruledBy === "teacher") && <small>{reason}</small>}
    </>
  );
}

function Row(props: { reviewed: Reviewed; number: number; ruledBy: RuledBy }): ReactElement {
  const t = useTranslations("review");
  const { who, text, picture, answer, note, language, outcome, isDropped, action } = props.reviewed;
  const given = isResponse(outcome) ? outcome : undefined;
  return (
    <tr>
      <td className={styles.number}>{props.number}</td>
      <td>
        {who && <bdi className={styles.who}>{who}</bdi>}{" "}
        <bdi lang={language} className="as-written">
          <Written text={text} />
        </bdi>
        <QuestionPicture picture={picture} className={styles.picture} />
      </td>
      <td data-label={given && t("columns.given")} className={styles.words}>
        {given?.judged.rule === RULES.spoken ? (
          <i>{t("aloud")}</i>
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
        {note && (
          <small lang={language} dir="auto" className="as-written">
            <Written text={note} />
          </small>
        )}
      </td>
      <td>
        <div className={styles.standing}>
          {!isDropped && <Mark kind={outcome.kind} isRuled={isByRuling(outcome)} />}
          <p>{isDropped ? t("dropped") : <Standing outcome={outcome} ruledBy={props.ruledBy} />}</p>
          {action}
        </div>
      </td>
    </tr>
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
  className?: string;
}

/** Questions with responses, answers and verdicts. It needs the `review` and `marking` words. */
export function Review({ label, heading, answers, ruledBy, className }: Props): ReactElement {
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
            />
          ))}
        </tbody>
      </table>
    </div>
  );
}
