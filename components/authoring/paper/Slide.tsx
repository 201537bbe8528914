"use client";

import type { ReactElement } from "react";
import { Written } from "@/components/quiz/Written";
import { classes } from "@/components/ui/classes";
import { QuestionPicture } from "@/components/quiz/QuestionPicture";
import { letteredAnswer } from "@/lib/authoring/paper/deal";
import type { PrintedQuestion } from "@/lib/authoring/paper/deal";
import { choiceLetter } from "@/lib/quiz/choices";
import { plainMaths } from "@/lib/quiz/plain-maths";
import { Fitted } from "./Fitted";
import styles from "./Slide.module.css";

/** In characters. Past this, a text is given room at the cost of the rest of the slide. */
const LONG = 300;
/** An answer this short stays large, however long its note. */
const BRIEF = 50;

function lengthOf(...texts: string[]): number {
  return texts.map(plainMaths).join("").length;
}

export function TitleSlide({ title, lines }: { title: string; lines: string[] }): ReactElement {
  return (
    <Fitted className={styles.title}>
      <h2 dir="auto">{title}</h2>
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </Fitted>
  );
}

export function Slide(props: { question: PrintedQuestion; isRevealed: boolean }): ReactElement {
  const { question, isRevealed } = props;
  const { text, choices, answer, note, picture, quiz } = question;
  const isLong = lengthOf(text, ...choices) > LONG;
  return (
    <div lang={quiz.language} className={classes(styles.slide, isLong && styles.long)}>
      <div className={styles.asked}>
        <Fitted>
          <div dir="auto">
            <p className={styles.text}>
              <Written text={text} />
            </p>
            {choices.length > 0 && (
              <ul className={styles.choices}>
                {choices.map((choice, index) => (
                  <li
                    key={choice}
                    className={classes(isRevealed && choice === answer && styles.right)}
                  >
                    <b dir="ltr">{choiceLetter(index)}</b>{" "}
                    <bdi>
                      <Written text={choice} />
                    </bdi>
                  </li>
                ))}
              </ul>
            )}
          </div>
        </Fitted>
        {picture && (
          <div className={styles.frame}>
            <QuestionPicture picture={picture} className={styles.picture} />
          </div>
        )}
      </div>
      {isRevealed ? (
        <Fitted className={classes(styles.answer, lengthOf(answer, note) > LONG && styles.tall)}>
          <b dir="auto" className={classes(lengthOf(answer) <= BRIEF && styles.brief)}>
            <Written text={letteredAnswer(question)} />
          </b>
          {note && (
            <p dir="auto">
              <Written text={note} />
            </p>
          )}
        </Fitted>
      ) : (
        <div className={styles.waiting} />
      )}
    </div>
  );
}
