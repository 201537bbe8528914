import { useId } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useGuarded } from "@/components/play/input/useGuarded";
import type { AnswerProps } from "@/components/play/round/AnswerForm";
import { AskedQuestion } from "@/components/play/round/AskedQuestion";
import { Answering } from "@/components/quiz/Answering";
import { Asked } from "@/components/quiz/common/Asked";
import { QuestionPicture } from "@/components/quiz/QuestionPicture";
import { drawsPicture, isOneLine } from "@/components/quiz/Reviewing";
import { Button } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { useStored } from "@/components/ui/useStored";
import type { Revealed } from "@/lib/play/round/view";
import type { PosedQuestion } from "@/lib/quiz/posed";
import styles from "./Sitting.module.css";

interface Draft {
  playId: string;
  step: number;
  given: string[];
}

/** A question that takes more than a line to answer. What is given so far outlasts a reload. */
export function WholeCard(
  props: AnswerProps & { playId: string; question: PosedQuestion },
): ReactElement {
  const { playId, question, step, busy, passLabel, onMove } = props;
  const t = useTranslations("round");
  const [draft, store] = useStored<Draft>("practice-draft");
  const given = draft?.playId === playId && draft.step === step ? draft.given : [];
  const mayAnswer = given.length > 0 && !busy;
  const guarded = useGuarded(step);
  const answer = (): void => {
    if (mayAnswer) onMove({ type: "answer", question: step, typed: given });
  };
  return (
    <>
      <div className={classes(styles.card, styles.whole)} {...guarded}>
        <Answering
          autoFocus
          question={question}
          given={given}
          onChange={(changed) => store({ playId, step, given: changed })}
          onSubmit={answer}
        />
      </div>
      <div className={styles.ways} {...guarded}>
        <Button tone="primary" icon="forward" aria-disabled={!mayAnswer} onClick={answer}>
          {t("answer")}
        </Button>
        <Button onClick={() => busy || onMove({ type: "pass", question: step })}>
          {passLabel}
        </Button>
      </div>
    </>
  );
}

/** The question while its answer is being read, at the size that it was asked in. */
export function HeldQuestion({ held }: { held: Revealed }): ReactElement {
  const id = useId();
  if (isOneLine(held)) return <AskedQuestion question={held} />;
  return (
    <>
      <Asked id={id} question={held} heading="h1" />
      {!drawsPicture(held) && <QuestionPicture picture={held.picture} />}
    </>
  );
}
