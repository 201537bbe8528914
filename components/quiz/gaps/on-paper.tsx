import { Fragment } from "react";
import type { ReactElement } from "react";
import type { Offer, PaperForm, RoomProps } from "@/components/quiz/printed/form";
import { Lines, Working } from "@/components/quiz/printed/Lines";
import { Offers } from "@/components/quiz/printed/Offers";
import { shareOut } from "@/components/quiz/printed/schemes";
import { Written } from "@/components/quiz/Written";
import { classes } from "@/components/ui/classes";
import type { PrintedQuestion } from "@/lib/authoring/paper/deal";
import { writingLines } from "@/lib/authoring/paper/type-size";
import { answersOfParts, partsIn } from "@/lib/quiz/part";
import { plainMaths } from "@/lib/quiz/plain-maths";
import { countGaps, textAroundGaps } from "@/lib/quiz/types/gaps/gap-text";
import { marksOf } from "@/lib/quiz/types/types";
import styles from "./OnPaper.module.css";

/** In ems. There are few widths, so that a gap says little about the length of its answer. */
const WIDTHS = [5, 10, 15, 24];
const HANDWRITTEN_EMS = 0.8;
const NUMBER_EMS = 1.5;
const UNFILLED_EMS = 3;

/** Wide enough for the longest answer. Undefined if that needs lines of its own. */
function gapWidth(question: PrintedQuestion): number | undefined {
  const longest = Math.max(...answersOfParts(question).map((one) => plainMaths(one).length));
  return WIDTHS.find((width) => width >= NUMBER_EMS + longest * HANDWRITTEN_EMS);
}

function isAnsweredInText(question: PrintedQuestion): boolean {
  return countGaps(question.text) > 0 && gapWidth(question) !== undefined;
}

function isLabelled(question: PrintedQuestion): boolean {
  const hasSpots = partsIn(question).some(({ spot }) => spot);
  return question.picture !== undefined && (hasSpots || countGaps(question.text) === 0);
}

/** A lone gap needs no number, unless the picture has one. */
function labelOf(question: PrintedQuestion, at: number): string | undefined {
  return partsIn(question).length > 1 || isLabelled(question) ? `(${at + 1})` : undefined;
}

/** The same for every gap, like their width. */
function linesEach(question: PrintedQuestion): number {
  return Math.max(...answersOfParts(question).map(writingLines));
}

function offers({ choices }: PrintedQuestion): Offer[] {
  return choices.map((text) => ({ label: "", text }));
}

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

export const gapsOnPaper: PaperForm = {
  Text,
  spots: (question) =>
    isLabelled(question) ? partsIn(question).map(({ spot }) => spot) : undefined,
  instruction: ({ choices }, t) => (choices.length > 0 ? t("paper.how.bank") : undefined),
  Room,
  // Short answers stand in the text, or two to a line.
  lines: (question) => (gapWidth(question) ? 0 : partsIn(question).length * linesEach(question)),
  offers,
  scheme(question, t) {
    const parts = partsIn(question);
    const { marks, rules } = shareOut(marksOf(question), parts.length, t);
    const lines = parts.map(({ answer, keywords, wrong }, at) => ({
      label: labelOf(question, at),
      answer,
      keywords,
      wrong,
      reading: question.readings?.[at],
      marks,
    }));
    return { lines, rules };
  },
};
