"use client";

import { createElement, useId } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Icon } from "@/components/ui/Icon";
import type { PosedQuestion } from "@/lib/quiz/posed";
import type { QuestionType } from "@/lib/quiz/quiz";
import styles from "./Answering.module.css";
import { Asked } from "./common/Asked";
import type { AnsweringProps, ControlProps } from "./common/control";
import { onDemand, useOnDemand } from "./common/on-demand";
import type { OnDemand } from "./common/on-demand";
import { QuestionPicture } from "./QuestionPicture";

interface Controls extends OnDemand<(props: ControlProps) => ReactElement> {
  /** Its fields stand within the question, so it draws the text and the picture too. */
  drawsQuestion?: boolean;
}

const CONTROLS: Record<QuestionType, Controls> = {
  typed: onDemand(async () => (await import("./typed/TypedAnswering")).TypedAnswering),
  gaps: {
    ...onDemand(async () => (await import("./gaps/GapsAnswering")).GapsAnswering),
    drawsQuestion: true,
  },
  points: onDemand(async () => (await import("./common/WritingBox")).WritingBox),
  open: onDemand(async () => (await import("./common/WritingBox")).WritingBox),
  choices: onDemand(async () => (await import("./choices/ChoicesAnswering")).ChoicesAnswering),
  order: onDemand(async () => (await import("./order/OrderAnswering")).OrderAnswering),
  match: onDemand(async () => (await import("./match/MatchAnswering")).MatchAnswering),
};

/** Fetches the code for these questions while there is a network. It says whether all of it came. */
export async function preloadAnswering(questions: Pick<PosedQuestion, "type">[]): Promise<boolean> {
  return (await Promise.all(questions.map(({ type }) => CONTROLS[type].load()))).every(Boolean);
}

/** For a page that cannot know what it will be asked. */
export function preloadEveryType(): void {
  for (const { load } of Object.values(CONTROLS)) void load();
}

/**
 * A question of any type, with the controls that answer it. Give each question its own `key`.
 * It needs the `answering` words. `--question-size` and `--picture-height` size it.
 */
export function Answering(props: AnsweringProps): ReactElement {
  const { question, heading = "h1" } = props;
  const t = useTranslations();
  const askedId = useId();
  const controls = CONTROLS[question.type];
  const { loaded, hasFailed } = useOnDemand(controls);
  const onChange = (given: string[]): void => props.onChange(given.some(Boolean) ? given : []);
  return (
    <div className={styles.answering}>
      {!(loaded && controls.drawsQuestion) && (
        <>
          <Asked id={askedId} question={question} heading={heading} />
          <QuestionPicture picture={question.picture} />
        </>
      )}
      {loaded ? (
        createElement(loaded, { ...props, heading, askedId, onChange })
      ) : (
        <p className={styles.waiting} aria-live="polite">
          {hasFailed && <Icon name="offline" />}{" "}
          {t(hasFailed ? "answering.notLoaded" : "common.loading")}
        </p>
      )}
    </div>
  );
}
