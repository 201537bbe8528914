import type { ReactElement } from "react";
import { PictureOnPaper } from "@/components/quiz/Printing";
import type { PrintedQuestion } from "@/lib/authoring/paper/deal";
import { keyScheme } from "@/lib/authoring/paper/forms/forms";
import { totalMarks } from "@/lib/quiz/types/types";
import type { Paper } from "@/lib/authoring/paper/heading";
import { Answer, textsIn } from "./Answer";
import { Item, WithMarks } from "./Item";
import styles from "./Questions.module.css";

interface Props {
  paper: Paper;
  questions: PrintedQuestion[];
}

/** For marking a pile of plain questions: only the answers, close together. */
function Answers({ paper, questions }: Props): ReactElement {
  return (
    <ol className={styles.key}>
      {questions.map((question) => (
        <li key={question.id} className={styles.item}>
          <span className={styles.number}>{question.number}.</span>
          <div>
            <Answer scheme={keyScheme(question, paper.t)} t={paper.t} />
            <PictureOnPaper question={question} className={styles.picture} />
          </div>
        </li>
      ))}
    </ol>
  );
}

function MarkScheme({ paper, questions }: Props): ReactElement {
  const { t } = paper;
  return (
    <>
      <ol className={styles.scheme}>
        {questions.map((question) => {
          const scheme = keyScheme(question, paper.t);
          const extent = { paragraphs: textsIn(scheme) };
          return (
            <Item key={question.id} paper={paper} question={question} extent={extent}>
              <WithMarks paper={paper} question={question}>
                <Answer scheme={scheme} t={t} />
                <PictureOnPaper question={question} className={styles.picture} />
              </WithMarks>
            </Item>
          );
        })}
      </ol>
      <p className={styles.total}>{t("paper.total", { count: totalMarks(questions) })}</p>
    </>
  );
}

export function Key(props: Props): ReactElement {
  return props.paper.showsMarks ? <MarkScheme {...props} /> : <Answers {...props} />;
}
