import type { ReactElement } from "react";
import type { Scheme } from "@/components/quiz/printed/form";
import { paperFormOf, PictureOnPaper } from "@/components/quiz/Printing";
import type { PrintedQuestion } from "@/lib/authoring/paper/deal";
import { totalMarks } from "@/lib/quiz/types/types";
import { Answer, textsIn } from "./Answer";
import { Item, WithMarks } from "./Item";
import styles from "./Questions.module.css";
import type { Paper } from "./Sheet";

interface Props {
  paper: Paper;
  questions: PrintedQuestion[];
}

/** Where the pupil circles a letter, no other wording can be accepted. */
function schemeOf(question: PrintedQuestion, { t }: Paper): Scheme {
  const scheme = paperFormOf(question).scheme(question, t);
  const lines = scheme.lines.map((line) => (line.letter ? { ...line, keywords: [] } : line));
  return { ...scheme, lines };
}

/** For marking a pile of plain questions: only the answers, close together. */
function Answers({ paper, questions }: Props): ReactElement {
  return (
    <ol className={styles.key}>
      {questions.map((question) => (
        <li key={question.id} className={styles.item}>
          <span className={styles.number}>{question.number}.</span>
          <div>
            <Answer scheme={schemeOf(question, paper)} t={paper.t} />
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
          const scheme = schemeOf(question, paper);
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
