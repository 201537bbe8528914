import { Fragment } from "react";
import type { ReactElement } from "react";
import type { DrawnForm, RoomProps } from "@/components/quiz/printed/drawing";
import { Lines, Working } from "@/components/quiz/printed/Lines";
import { Offers } from "@/components/quiz/printed/Offers";
import { Written } from "@/components/quiz/Written";
import { classes } from "@/components/ui/classes";
import type { PrintedQuestion } from "@/lib/authoring/paper/deal";
import {
  gapsForm,
  gapWidth,
  isAnsweredInText,
  labelOf,
  linesEach,
  offers,
  UNFILLED_EMS,
  WIDTHS,
} from "@/lib/authoring/paper/forms/gaps";
import { partsIn } from "@/lib/quiz/part";
import { textAroundGaps } from "@/lib/quiz/types/gaps/gap-text";
import { marksOf } from "@/lib/quiz/types/types";
import styles from "./OnPaper.module.css";

function Text(props: { question: PrintedQuestion; isFilledIn: boolean }): ReactElement {
  const { question, isFilledIn } = props;
  const roomy = isFilledIn ? gapWidth(question) : undefined;
  return (
    <>
      {textAroundGaps(question.text).map((text, at) => (
        <Fragment key={at}>
          {at > 0 && (
            <span
              className={classes(styles.gap, roomy !== undefined && styles.roomy)}
              style={{ width: `${roomy ?? UNFILLED_EMS}em` }}
            >
              <b>{labelOf(question, at - 1)}</b>
            </span>
          )}
          <Written text={text} />
        </Fragment>
      ))}
    </>
  );
}

function Room({ question, isHeard, t }: RoomProps): ReactElement {
  const isShort = (gapWidth(question) ?? Infinity) < Math.max(...WIDTHS);
  const parts = partsIn(question);
  return (
    <>
      {question.choices.length > 0 && (
        <div className={styles.bank}>
          <Offers offers={offers(question)} />
        </div>
      )}
      {question.isWorked && !isHeard && <Working marks={marksOf(question)} t={t} />}
      {(isHeard || !isAnsweredInText(question)) && (
        <div className={classes(styles.numbered, isShort && parts.length > 1 && styles.short)}>
          {parts.map((_, at) => (
            <Lines key={at} count={linesEach(question)} label={labelOf(question, at)} />
          ))}
        </div>
      )}
    </>
  );
}

export const gapsOnPaper: DrawnForm = { ...gapsForm, Text, Room };
