import type { ReactElement, ReactNode } from "react";
import type { PrintedQuestion } from "@/lib/authoring/paper/deal";
import { typeOf } from "@/lib/quiz/quiz";
import type { QuestionType } from "@/lib/quiz/quiz";
import { choicesOnPaper } from "./choices/on-paper";
import { gapsOnPaper } from "./gaps/on-paper";
import { matchOnPaper } from "./match/on-paper";
import { openOnPaper } from "./open/on-paper";
import { orderOnPaper } from "./order/on-paper";
import { pointsOnPaper } from "./points/on-paper";
import type { PaperForm } from "./printed/form";
import { PrintedPicture } from "./printed/PrintedPicture";
import { typedOnPaper } from "./typed/on-paper";
import { Written } from "./Written";

const FORMS: Record<QuestionType, PaperForm> = {
  typed: typedOnPaper,
  gaps: gapsOnPaper,
  points: pointsOnPaper,
  open: openOnPaper,
  choices: choicesOnPaper,
  order: orderOnPaper,
  match: matchOnPaper,
};

export function paperFormOf(question: PrintedQuestion): PaperForm {
  return FORMS[typeOf(question)];
}

export function TextOnPaper(props: { question: PrintedQuestion; isFilledIn?: boolean }): ReactNode {
  const { question, isFilledIn = false } = props;
  const { Text } = paperFormOf(question);
  if (Text) return <Text question={question} isFilledIn={isFilledIn} />;
  return <Written text={question.text} />;
}

export function PictureOnPaper(props: {
  question: PrintedQuestion;
  className?: string;
}): ReactElement {
  const isLabelled = paperFormOf(props.question).isLabelled?.(props.question) ?? false;
  return <PrintedPicture {...props} isLabelled={isLabelled} />;
}
