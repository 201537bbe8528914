import type { ReactElement } from "react";
import { PrintSheet } from "@/components/ui/PrintSheet";
import type { Translator } from "@/lib/i18n/translator";
import { choiceLetter, printedChoices } from "@/lib/paper/printout";
import type { PrintChoices } from "@/lib/paper/printout";
import type { Question, QuizSettings } from "@/lib/quiz/quiz";
import styles from "./Printout.module.css";

interface Props {
  quiz: QuizSettings;
  questions: Question[];
  choices: PrintChoices;
  t: Translator;
}

/** Rendered on the server, so the answers do not even travel with a question sheet. */
export function Printout({ quiz, questions, choices: { sheet, from }, t }: Props): ReactElement {
  const last = questions.length;
  const printed = questions.slice(from - 1);
  const range =
    from === last ? t("paper.one", { number: last }) : t("paper.range", { first: from, last });
  const hasAnswers = sheet === "answers";
  const withAnswers = hasAnswers ? ` · ${t("paper.sheets.answers")}` : "";
  return (
    <PrintSheet footer={quiz.name + withAnswers}>
      <header className={styles.heading}>
        <h1 dir="auto">{quiz.name}</h1>
        <p>{range + withAnswers}</p>
        {quiz.modelWritten && <p>{t("paper.modelWritten")}</p>}
        {!hasAnswers && (
          <div className={styles.blanks}>
            <span>{t("paper.name")}</span>
            <span>{t("paper.date")}</span>
            <span>{t("paper.score")}</span>
          </div>
        )}
      </header>
      <ol start={from} className={hasAnswers ? styles.answers : styles.questions}>
        {printed.map((question, offset) => {
          const options = printedChoices(question);
          return (
            <li key={question.id} className={styles.item}>
              <span className={styles.number}>{from + offset}.</span>
              <div dir="auto" className={styles.asked}>
                <p>{question.text}</p>
                {options.length > 0 && <Choices options={options} />}
                {!hasAnswers && options.length === 0 && <div className={styles.line} />}
              </div>
              {hasAnswers && <Answer question={question} t={t} />}
            </li>
          );
        })}
      </ol>
    </PrintSheet>
  );
}

function Choices({ options }: { options: string[] }): ReactElement {
  return (
    <div className={styles.choices}>
      {options.map((option, index) => (
        <span key={option}>
          <b>{choiceLetter(index)}</b> {option}
        </span>
      ))}
    </div>
  );
}

function Answer({ question, t }: { question: Question; t: Translator }): ReactElement {
  const { answer, keywords, note } = question;
  const place = printedChoices(question).indexOf(answer);
  return (
    <>
      <div dir="auto" className={styles.answer}>
        <b>{place < 0 ? answer : `${choiceLetter(place)}: ${answer}`}</b>
        {keywords.length > 0 && (
          <small>
            {t("questions.fields.keywords")}: {keywords.join("; ")}
          </small>
        )}
      </div>
      {note && (
        <small dir="auto" className={styles.note}>
          {t("questions.fields.note")}: {note}
        </small>
      )}
    </>
  );
}
