import type { ReactElement } from "react";
import { useMessages, useTranslations } from "use-intl";
import { NextButton } from "@/components/play/NextButton";
import { useGuarded } from "@/components/play/input/useGuarded";
import { Given, givenIn } from "@/components/play/review/Given";
import { useExplained } from "@/components/play/review/useExplained";
import { isOneLine, Reviewing } from "@/components/quiz/Reviewing";
import { Written } from "@/components/quiz/Written";
import { Button } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { Icon } from "@/components/ui/Icon";
import { keepFocus } from "@/components/ui/keep-focus";
import { tellingReason } from "@/lib/play/round/reasons";
import type { Revealed } from "@/lib/play/round/view";
import { isRight, RULES } from "@/lib/play/marks/grade";
import { isResponse, overturning } from "@/lib/play/marks/outcome";
import { isSurelyRight, isWaiting } from "@/lib/play/marks/waiting";
import styles from "./HeldAnswer.module.css";

interface Props {
  held: Revealed;
  isLast: boolean;
  busy: boolean;
  onRule: (marks: number | undefined) => void;
  onGoOn: () => void;
}

type Heading =
  "passed" | "overturned" | "right" | "partly" | "close" | "wrong" | "compare" | "judge";

function headingOf({ outcome, answer }: Revealed): Heading {
  if (!isResponse(outcome)) return answer ? "passed" : "wrong";
  if (isSurelyRight(outcome)) return outcome.isRuled ? "overturned" : "right";
  if (outcome.judged.rule === RULES.unmarked) return answer ? "compare" : "judge";
  if (outcome.judged.close) return "close";
  return outcome.kind === "partly" ? "partly" : "wrong";
}

/** The right answer and its note, for as long as the player wants to look at them. */
export function HeldAnswer({ held, isLast, busy, onRule, onGoOn }: Props): ReactElement {
  const t = useTranslations();
  const { reasons } = useMessages().marking;
  const explain = useExplained();
  const { outcome, answer, note, language } = held;
  const given = isResponse(outcome) ? outcome : undefined;
  const counts = isSurelyRight(outcome);
  const reason =
    given && !isWaiting(given) && explain(tellingReason(given.grade.rule, reasons), given.grade);
  // Only a typed answer can be overturned, not a picked choice.
  const mayRule = given && !isRight(given.judged) && given.judged.rule !== RULES.choice;
  // The judge has left it to the player, and their word also moves the practice on.
  const isOwnCall = given?.judged.close;
  const decide = (marks: number): void => {
    if (busy) return;
    onRule(marks);
    onGoOn();
  };
  const isLine = isOneLine(held);
  const guarded = useGuarded("held");
  return (
    <div className={styles.held}>
      <div className={classes(styles.back, counts && styles.counts)}>
        <h2>
          <Icon name={counts ? "check" : isOwnCall ? "search" : "undo"} />{" "}
          {t(`practice.held.${headingOf(held)}`, { marks: given?.earned ?? 0, outOf: held.marks })}
        </h2>
        {isLine ? (
          <p lang={language} dir="auto" className={styles.answer}>
            <Written text={answer} />
          </p>
        ) : (
          <Reviewing question={held} outcome={outcome} isHeld={isWaiting(outcome)} />
        )}
        {note && (
          <p lang={language} dir="auto" className={styles.note}>
            <Written text={note} />
          </p>
        )}
        {isLine && given && given.typed !== answer && (
          <p className={styles.typed}>
            {t.rich("practice.held.youSaid", {
              typed: () => (
                <bdi>
                  <Given {...givenIn(given)} />
                </bdi>
              ),
            })}
            {reason && ` (${reason})`}
          </p>
        )}
      </div>
      <div className={styles.buttons} {...guarded}>
        {isOwnCall ? (
          <>
            <Button large icon="check" onClick={() => decide(held.marks)}>
              {t("practice.held.hadIt")}
            </Button>
            <Button large icon="undo" onClick={() => decide(0)}>
              {t("practice.held.notYet")}
            </Button>
          </>
        ) : (
          <NextButton busy={busy} onPress={onGoOn}>
            {t(isLast ? "practice.held.last" : "practice.held.next")}
          </NextButton>
        )}
        {mayRule && !isOwnCall && (
          <Button
            // Enter should still go on afterwards, and not take the ruling back.
            onMouseDown={keepFocus}
            onClick={() => onRule(overturning(given))}
          >
            {t(counts ? "common.undo" : "practice.held.iWasRight")}
          </Button>
        )}
      </div>
    </div>
  );
}
