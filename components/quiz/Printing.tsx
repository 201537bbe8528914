import type { ReactElement, ReactNode } from "react";
import type { PrintedQuestion } from "@/lib/authoring/paper/deal";
import { openForm } from "@/lib/authoring/paper/forms/open";
import { pointsForm } from "@/lib/authoring/paper/forms/points";
import { typeOf } from "@/lib/quiz/quiz";
import type { QuestionType } from "@/lib/quiz/quiz";
import { choicesOnPaper } from "./choices/on-paper";
import { NumberedPicture } from "./gaps/NumberedPicture";
import { gapsOnPaper } from "./gaps/on-paper";
import { matchOnPaper } from "./match/on-paper";
import { orderOnPaper } from "./order/on-paper";
import type { DrawnForm } from "./printed/drawing";
import { RoomForSentences } from "./printed/Lines";
import styles from "./printed/Printed.module.css";
import { QuestionPicture } from "./QuestionPicture";
import { typedOnPaper } from "./typed/on-paper";
import { Written } from "./Written";

const FORMS: Record<QuestionType, DrawnForm> = {
  typed: typedOnPaper,
  gaps: gapsOnPaper,
  points: { ...pointsForm, Room: RoomForSentences },
  open: { ...openForm, Room: RoomForSentences },
  choices: choicesOnPaper,
  order: orderOnPaper,
  match: matchOnPaper,
};

export function paperFormOf(question: PrintedQuestion): DrawnForm {
  return FORMS[typeOf(question)];
}

export function TextOnPaper(props: { question: PrintedQuestion; isFilledIn?: boolean }): ReactNode {
  const { question, isFilledIn = false } = props;
  const { Text } = paperFormOf(question);
  if (Text) return <Text question={question} isFilledIn={isFilledIn} />;
  return <Written text={question.text} />;
}

interface PictureProps {
  question: PrintedQuestion;
  /** May set `--picture-height`, and `--labelled-height` and `--spot-size` for one to label. */
  className?: string;
}

export function PictureOnPaper({ question, className }: PictureProps): ReactElement {
  const { picture } = question;
  const spots = paperFormOf(question).spots?.(question);
  if (!picture || !spots) return <QuestionPicture picture={picture} className={className} />;
  return (
    <div className={className}>
      <div className={styles.labelled}>
        <NumberedPicture picture={picture} spots={spots} />
      </div>
    </div>
  );
}
