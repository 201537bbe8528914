import type { ReactElement, ReactNode } from "react";
import { Written, WrittenList } from "@/components/quiz/Written";
import { classes } from "@/components/ui/classes";
import { QuestionPicture } from "@/components/quiz/QuestionPicture";
import { letteredAnswer } from "@/lib/authoring/paper/deal";
import type { PrintedQuestion } from "@/lib/authoring/paper/deal";
import { typeSizeFor, TYPE_SIZES, writingLines } from "@/lib/authoring/paper/type-size";
import { choiceLetter } from "@/lib/quiz/choices";
import { plainMaths } from "@/lib/quiz/plain-maths";
import styles from "./Questions.module.css";
import type { Paper } from "./Sheet";

interface Props {
  paper: Paper;
  questions: PrintedQuestion[];
}

interface ItemProps {
  paper: Paper;
  question: PrintedQuestion;
  /** All the text that it holds, which must fit on one page. */
  texts: string[];
  children: ReactNode;
}

function Item({ paper, question, texts, children }: ItemProps): ReactElement {
  const size = typeSizeFor(texts, question.picture !== undefined, paper.typeSize);
  return (
    <li dir="auto" className={styles.item} style={{ fontSize: `${size}pt` }}>
      <span className={styles.number}>{question.number}.</span>
      {children}
    </li>
  );
}

function Asked({ question }: { question: PrintedQuestion }): ReactElement {
  return (
    <>
      <p lang={question.quiz.language} className={styles.text}>
        <Written text={question.text} />
      </p>
      <QuestionPicture picture={question.picture} className={styles.picture} />
    </>
  );
}

function Choices({ choices }: { choices: string[] }): ReactElement | null {
  if (choices.length === 0) return null;
  const longest = Math.max(...choices.map((choice) => plainMaths(choice).length));
  const width = longest > 36 ? styles.long : longest > 14 && styles.middling;
  return (
    <div className={classes(styles.choices, width)}>
      {choices.map((choice, index) => (
        <span key={choice}>
          <b dir="ltr">{choiceLetter(index)}</b>{" "}
          <bdi>
            <Written text={choice} />
          </bdi>
        </span>
      ))}
    </div>
  );
}

function RoomToAnswer({ question }: { question: PrintedQuestion }): ReactElement {
  if (question.choices.length > 0) return <Choices choices={question.choices} />;
  return (
    <>
      {Array.from({ length: writingLines(question.answer) }, (_, line) => (
        <div key={line} className={styles.line} />
      ))}
    </>
  );
}

interface AnswerProps {
  paper: Paper;
  question: PrintedQuestion;
  isForMarking?: boolean;
}

function Answer({ paper, question, isForMarking }: AnswerProps): ReactElement {
  return (
    <div className={styles.answer}>
      <b>
        <Written text={letteredAnswer(question)} />
      </b>
      {/* A key for marking leaves out the keywords of a question with choices. */}
      {question.keywords.length > 0 && (!isForMarking || question.choices.length === 0) && (
        <small>
          <bdi>{paper.t("questions.fields.keywords")}</bdi>:{" "}
          <bdi>
            <WrittenList texts={question.keywords} />
          </bdi>
        </small>
      )}
    </div>
  );
}

/** For a pupil: the questions, and room to answer. */
export function QuestionsToAnswer({ paper, questions }: Props): ReactElement {
  return (
    <ol className={styles.toAnswer}>
      {questions.map((question) => {
        const { id, text, choices, answer } = question;
        const room = choices.length > 0 ? choices : ["\n".repeat(writingLines(answer))];
        return (
          <Item key={id} paper={paper} question={question} texts={[text, ...room]}>
            <div>
              <Asked question={question} />
              <RoomToAnswer question={question} />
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
    <ol className={styles.lines}>
      {questions.map((question) => (
        <Item key={question.id} paper={paper} question={question} texts={question.choices}>
          <div>
            <RoomToAnswer question={question} />
            {question.picture && <small>{paper.t("paper.night.seePicture")}</small>}
          </div>
        </Item>
      ))}
    </ol>
  );
}

/** For whoever reads aloud: everything. */
export function QuestionsWithAnswers({ paper, questions }: Props): ReactElement {
  return (
    <ol className={styles.withAnswers}>
      {questions.map((question) => {
        const { id, text, choices, answer, keywords, note } = question;
        const texts = [text, ...choices, answer, keywords.join("; "), note];
        const fitsBeside =
          paper.typeSize === TYPE_SIZES.usual &&
          [answer, ...keywords].map(plainMaths).join().length < 100 &&
          [text, ...choices].map(plainMaths).join().length < 500;
        return (
          <Item key={id} paper={paper} question={question} texts={texts}>
            <div className={classes(styles.pair, fitsBeside && styles.beside)}>
              <div>
                <Asked question={question} />
                <Choices choices={choices} />
              </div>
              <Answer paper={paper} question={question} />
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

/** For marking a pile: only the answers, close together. */
export function KeyAnswers({ paper, questions }: Props): ReactElement {
  return (
    <ol className={styles.key}>
      {questions.map((question) => (
        <li key={question.id} className={styles.item}>
          <span className={styles.number}>{question.number}.</span>
          <div>
            <Answer paper={paper} question={question} isForMarking />
            <QuestionPicture picture={question.picture} className={styles.picture} />
          </div>
        </li>
      ))}
    </ol>
  );
}
