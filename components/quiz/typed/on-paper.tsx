import type { ReactElement } from "react";
import type { Offer, PaperForm, RoomProps } from "@/components/quiz/printed/form";
import { Lines, Working } from "@/components/quiz/printed/Lines";
import { Offers } from "@/components/quiz/printed/Offers";
import { lettered, letterOf } from "@/components/quiz/printed/schemes";
import type { PrintedQuestion } from "@/lib/authoring/paper/deal";
import { writingLines } from "@/lib/authoring/paper/type-size";
import { marksOf } from "@/lib/quiz/types/types";
import styles from "./OnPaper.module.css";

const MOST_LINES = 6;

function offers(question: PrintedQuestion): Offer[] {
  return lettered(question, [question.answer]);
}

function lines(question: PrintedQuestion): number {
  if (question.choices.length > 0) return 0;
  const byMarks = question.isWorked ? 1 : Math.min(MOST_LINES, marksOf(question));
  return Math.max(byMarks, writingLines(question.answer));
}

function Room({ question, isHeard, t }: RoomProps): ReactElement {
  if (question.choices.length > 0) return <Offers offers={offers(question)} />;
  if (isHeard || !question.isWorked)
    return <Lines count={isHeard ? writingLines(question.answer) : lines(question)} />;
  return (
    <>
      <Working marks={marksOf(question)} t={t} />
      <div className={styles.answer}>
        <Lines count={lines(question)} label={t("paper.answer")} />
      </div>
    </>
  );
}

export const typedOnPaper: PaperForm = {
  instruction: ({ choices }, t) => (choices.length > 0 ? t("paper.how.circle") : undefined),
  Room,
  lines,
  offers,
  scheme(question, t) {
    const { answer, keywords, readings: [reading] = [] } = question;
    const letter = letterOf(question, answer);
    if (letter) return { lines: [{ letter, answer, keywords }], rules: [] };
    const marks = marksOf(question) - 1;
    const losesOne = marks > 0 && reading?.facts.some(({ code }) => code === "unitNeeded");
    const rules = losesOne ? [t("paper.scheme.noUnit", { marks })] : [];
    return { lines: [{ answer, keywords, reading }], rules };
  },
};
