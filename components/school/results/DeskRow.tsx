import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { waitingFor } from "@/lib/school/results/matters";
import { pilesOf } from "@/lib/school/results/desk/piles";
import type { QuestionResult } from "@/lib/school/results/results";
import styles from "./Answers.module.css";
import { useDesk } from "./desk";
import { useAdjuster } from "./marking/Adjusting";

/** Opens the marking desk at a question that has typed answers. */
export function DeskRow({ question }: { question: QuestionResult }): ReactElement | null {
  const t = useTranslations("marks");
  const { results, mark } = useDesk();
  const piles = pilesOf(question, useAdjuster().rulings);
  if (piles.length === 0 || !results.activity.isJudged) return null;
  const count = waitingFor(question);
  return (
    <div className={styles.row}>
      <p>{t("decide.toMark", { count })}</p>
      <div className={styles.buttons}>
        <Button
          tone={count > 0 ? "primary" : "plain"}
          icon="edit"
          onClick={() => mark({ questionId: question.id })}
        >
          {t(count > 0 ? "desk.start" : "desk.lookOver", { number: question.number })}
        </Button>
      </div>
    </div>
  );
}
