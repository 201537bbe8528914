"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import type { Offer } from "@/lib/authoring/paper/forms/form";
import { paperFormOf, PictureOnPaper, TextOnPaper } from "@/components/quiz/Printing";
import { Written } from "@/components/quiz/Written";
import { classes } from "@/components/ui/classes";
import type { PrintedQuestion } from "@/lib/authoring/paper/deal";
import { plainMaths } from "@/lib/quiz/plain-maths";
import { AnswerText } from "./AnswerText";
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

function Offered({
  offers,
  isRevealed,
}: {
  offers: Offer[];
  isRevealed: boolean;
}): ReactElement | null {
  if (offers.length === 0) return null;
  return (
    <ul className={styles.choices}>
      {offers.map(({ label, text, isRight }, at) => (
        <li key={at} className={classes(isRevealed && isRight && styles.right)}>
          {label && <b dir="ltr">{label}</b>}{" "}
          <bdi>
            <Written text={text} />
          </bdi>
        </li>
      ))}
    </ul>
  );
}

function Revealed({ question }: { question: PrintedQuestion }): ReactElement {
  const { note } = question;
  const { lead, lines, rules } = paperFormOf(question).scheme(question, useTranslations());
  const length = lengthOf(...lines.flatMap(({ prompt = "", answer }) => [prompt, answer]));
  return (
    <Fitted className={classes(styles.answer, length + lengthOf(note) > LONG && styles.tall)}>
      {lead && <p>{lead}</p>}
      <div
        dir="auto"
        className={classes(styles.answers, length <= BRIEF && lines.length === 1 && styles.brief)}
      >
        {lines.map((line, at) => (
          <span key={at}>
            {line.label && `${line.label} `}
            <AnswerText line={line} />{" "}
          </span>
        ))}
      </div>
      {lines.length === 0 && <p>{rules.join(" ")}</p>}
      {note && (
        <p dir="auto">
          <Written text={note} />
        </p>
      )}
    </Fitted>
  );
}

export function Slide(props: { question: PrintedQuestion; isRevealed: boolean }): ReactElement {
  const { question, isRevealed } = props;
  const t = useTranslations();
  const form = paperFormOf(question);
  const [prompts = [], offers = []] = [form.prompts?.(question), form.offers?.(question)];
  const isLong = lengthOf(...[question, ...prompts, ...offers].map(({ text }) => text)) > LONG;
  return (
    <div lang={question.quiz.language} className={classes(styles.slide, isLong && styles.long)}>
      <div className={styles.asked}>
        <Fitted>
          <div dir="auto">
            <p className={styles.text}>
              <TextOnPaper question={question} />
            </p>
            {form.reminder && <p className={styles.reminder}>{form.reminder(t)}</p>}
            <div className={classes(prompts.length > 0 && styles.pairs)}>
              <Offered offers={prompts} isRevealed={isRevealed} />
              <Offered offers={offers} isRevealed={isRevealed} />
            </div>
          </div>
        </Fitted>
        {question.picture && (
          <div className={classes(styles.frame, form.spots?.(question) && styles.labelled)}>
            <PictureOnPaper question={question} className={styles.picture} />
          </div>
        )}
      </div>
      {isRevealed ? <Revealed question={question} /> : <div className={styles.waiting} />}
    </div>
  );
}
