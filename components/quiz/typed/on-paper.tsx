import type { ReactElement } from "react";
import type { DrawnForm, RoomProps } from "@/components/quiz/printed/drawing";
import { Lines, Working } from "@/components/quiz/printed/Lines";
import { Offers } from "@/components/quiz/printed/Offers";
import { lines, offers, typedForm } from "@/lib/authoring/paper/forms/typed";
import { writingLines } from "@/lib/authoring/paper/type-size";
import { marksOf } from "@/lib/quiz/types/types";
import styles from "./OnPaper.module.css";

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

export const typedOnPaper: DrawnForm = { ...typedForm, Room };
