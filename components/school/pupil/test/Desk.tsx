import { useEffect, useRef, useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useGuarded } from "@/components/play/input/useGuarded";
import { Answering } from "@/components/quiz/Answering";
import { SINGLE_STEP } from "@/components/quiz/common/single-tap";
import { Button } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { Icon } from "@/components/ui/Icon";
import { Notice } from "@/components/ui/Notice";
import styles from "./Desk.module.css";
import { LastLook } from "./LastLook";
import { Overview } from "./Overview";
import type { Answers } from "./useAnswers";
import type { KeptPlace, Place } from "./usePlace";

interface Props {
  answers: Answers;
  count: number;
  place: KeptPlace;
}

/** One question at a time, with the ways to the others. */
export function Desk({ answers, count, place: [place, setPlace] }: Props): ReactElement {
  const t = useTranslations("sitting");
  const { questions } = answers;
  const [first] = useState(questions[0]?.place ?? 0);
  const here = place.at ?? first;
  const current = questions.find((one) => one.place === here);
  const previous = questions.findLast((one) => one.place < here);
  const next = questions.find((one) => one.place > here);
  const [arrival, setArrival] = useState<"typing" | "jump">();
  // The second tap on a question's number must not land on an answer.
  const guarded = useGuarded(arrival === "jump" ? here : undefined);
  const sheet = useRef<HTMLElement>(null);

  useEffect(() => {
    scrollTo({ top: 0 });
    if (!sheet.current?.contains(document.activeElement))
      sheet.current?.focus({ preventScroll: true });
  }, [here, place.isLastLook]);

  function go(to: Place, how?: typeof arrival): void {
    answers.flush();
    setArrival(how);
    setPlace(to);
  }
  const lookOver = (): void => go({ at: here, isLastLook: true });
  const goOn = (how?: "typing"): void => (next ? go({ at: next.place }, how) : lookOver());

  if (place.isLastLook) {
    return (
      <LastLook
        questions={questions}
        onOpen={(to = here) => go({ at: to }, "jump")}
        onHandIn={() => answers.make({ type: "handIn" })}
      />
    );
  }

  const title = t("question", { number: here + 1, count });
  return (
    <div className={styles.desk} {...guarded}>
      <section
        key={here}
        ref={sheet}
        tabIndex={-1}
        aria-label={title}
        className={styles.sheet}
        onBlur={answers.flush}
      >
        <div className={styles.caption}>
          <p>
            <strong>{title}</strong>{" "}
            {current && <span>{t("marks", { count: current.question.marks })}</span>}
          </p>
          {current && (
            <Button
              tone="quiet"
              icon="flag"
              aria-pressed={current.isFlagged}
              className={classes(current.isFlagged && styles.flagged)}
              onClick={({ detail }) =>
                detail < 2 &&
                answers.make({ type: "flag", question: here, isFlagged: !current.isFlagged })
              }
            >
              {t(current.isFlagged ? "flagged" : "flag")}
            </Button>
          )}
        </div>
        {current ? (
          <Answering
            question={current.question}
            given={current.given}
            onChange={(given) => answers.change(current, given)}
            onSubmit={() => goOn("typing")}
            // On a touch screen the keyboard would cover a question that has not been read.
            autoFocus={arrival === "typing" || matchMedia("(pointer: fine)").matches}
            keepsExcess
          />
        ) : (
          <Notice tone="warn">
            <h1 className={styles.dropped}>{t("dropped")}</h1>
          </Notice>
        )}
      </section>
      <nav aria-label={t("moving")} className={styles.moves} {...SINGLE_STEP}>
        <Button
          icon="back"
          aria-disabled={!previous}
          onClick={() => previous && go({ at: previous.place })}
        >
          {t("back")}
        </Button>
        <Button tone="quiet" onClick={lookOver}>
          {t("all")}
        </Button>
        <Button tone="primary" onClick={() => goOn()}>
          {t(next ? "next" : "finish")} <Icon name="forward" />
        </Button>
      </nav>
      <Overview
        questions={questions}
        current={here}
        className={styles.beside}
        onOpen={(to) => go({ at: to })}
      />
    </div>
  );
}
