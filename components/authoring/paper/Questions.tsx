import type { ReactElement } from "react";
import { Offers, Pairs } from "@/components/quiz/printed/Offers";
import { paperFormOf, PictureOnPaper, TextOnPaper } from "@/components/quiz/Printing";
import { Written } from "@/components/quiz/Written";
import { classes } from "@/components/ui/classes";
import type { PrintedQuestion } from "@/lib/authoring/paper/deal";
import { workingHeight } from "@/lib/authoring/paper/forms/writing";
import { TYPE_SIZES } from "@/lib/authoring/paper/type-size";
import { plainMaths } from "@/lib/quiz/plain-maths";
import { marksOf } from "@/lib/quiz/types/types";
import type { Paper } from "@/lib/authoring/paper/heading";
import { Answer, textsIn } from "./Answer";
import { Item, WithMarks } from "./Item";
import styles from "./Questions.module.css";

interface Props {
  paper: Paper;
  questions: PrintedQuestion[];
}

const RULED_LINE_EMS = 2.2;

function Asked(props: {
  paper: Paper;
  question: PrintedQuestion;
  isFilledIn?: boolean;
}): ReactElement {
  const { paper, question, isFilledIn } = props;
  return (
    <>
      <WithMarks paper={paper} question={question}>
        <p lang={question.quiz.language} className={styles.text}>
          <TextOnPaper question={question} isFilledIn={isFilledIn} />
        </p>
      </WithMarks>
      <PictureOnPaper question={question} className={styles.picture} />
    </>
  );
}

/** A plain paper has one remark at its head instead. */
function Instruction({
  paper,
  question,
}: {
  paper: Paper;
  question: PrintedQuestion;
}): ReactElement | null {
  const text = paper.showsMarks && paperFormOf(question).instruction?.(question, paper.t);
  return text ? <p className={styles.instruction}>{text}</p> : null;
}

function roomInEms(question: PrintedQuestion): number {
  const hasWorking = question.isWorked && question.choices.length === 0;
  const lines = paperFormOf(question).lines?.(question) ?? 0;
  return lines * RULED_LINE_EMS + (hasWorking ? workingHeight(marksOf(question)) : 0);
}

/** For a pupil: the questions, and room to answer. */
export function QuestionsToAnswer({ paper, questions }: Props): ReactElement {
  return (
    <ol className={classes(styles.toAnswer, paper.showsMarks && styles.marked)}>
      {questions.map((question) => {
        const { Room } = paperFormOf(question);
        const { id, text, choices } = question;
        const extent = { paragraphs: [text, ...choices], ems: roomInEms(question) };
        return (
          <Item key={id} paper={paper} question={question} extent={extent}>
            <div>
              <Asked paper={paper} question={question} isFilledIn />
              <Instruction paper={paper} question={question} />
              <Room question={question} isHeard={false} t={paper.t} />
            </div>
          </Item>
        );
      })}
    </ol>
  );
}

/** For a team, who hear the questions: only the room to answer. */
export function AnswerLines({ paper, questions }: Props): ReactElement {
  return (
    <ol className={classes(styles.lines, paper.showsMarks && styles.marked)}>
      {questions.map((question) => {
        const { Room } = paperFormOf(question);
        const extent = { paragraphs: question.choices };
        return (
          <Item key={question.id} paper={paper} question={question} extent={extent}>
            <div>
              <WithMarks paper={paper} question={question}>
                <Instruction paper={paper} question={question} />
                <Room question={question} isHeard t={paper.t} />
              </WithMarks>
              {question.picture && <small>{paper.t("paper.night.seePicture")}</small>}
            </div>
          </Item>
        );
      })}
    </ol>
  );
}

function Offered({ paper, question }: { paper: Paper; question: PrintedQuestion }): ReactElement {
  const form = paperFormOf(question);
  const [prompts, offers = []] = [form.prompts?.(question), form.offers?.(question)];
  return (
    <>
      {form.reminder && <p className={styles.instruction}>{form.reminder(paper.t)}</p>}
      {prompts ? <Pairs prompts={prompts} offers={offers} /> : <Offers offers={offers} />}
    </>
  );
}

/** For whoever reads aloud: everything. */
export function QuestionsWithAnswers({ paper, questions }: Props): ReactElement {
  return (
    <ol className={styles.withAnswers}>
      {questions.map((question) => {
        const { id, text, choices, note } = question;
        const scheme = paperFormOf(question).scheme(question, paper.t);
        const extent = { paragraphs: [text, ...choices, ...textsIn(scheme), note] };
        const fitsBeside =
          !paper.showsMarks &&
          paper.typeSize === TYPE_SIZES.usual &&
          textsIn(scheme).map(plainMaths).join().length < 100 &&
          [text, ...choices].map(plainMaths).join().length < 500;
        return (
          <Item key={id} paper={paper} question={question} extent={extent}>
            <div className={classes(styles.pair, fitsBeside && styles.beside)}>
              <div>
                <Asked paper={paper} question={question} />
                <Offered paper={paper} question={question} />
              </div>
              <Answer scheme={scheme} t={paper.t} />
              {note && (
                <small className={styles.note}>
                  <bdi>{paper.t("questions.fields.note")}</bdi>:{" "}
                  <bdi>
                    <Written text={note} />
                  </bdi>
                </small>
              )}
            </div>
          </Item>
        );
      })}
    </ol>
  );
}
