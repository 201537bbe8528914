import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { Link } from "@/components/ui/Link";
import { Notice } from "@/components/ui/Notice";
import { useRefusalWords } from "@/components/sync/useRefusalWords";
import { useCall } from "@/components/sync/useCall";
import { refuse } from "@/lib/common/result";
import { plainMaths } from "@/lib/quiz/plain-maths";
import { amendmentFor, schemeIn } from "@/lib/school/results/amendment";
import type { QuestionResult } from "@/lib/school/results/results";
import styles from "./Answers.module.css";
import { useDesk } from "./desk";

export function SourceLink({
  question: { id, source },
}: {
  question: QuestionResult;
}): ReactElement | null {
  const t = useTranslations("marks");
  if (!source || source.status === "gone") return null;
  return (
    <Link href={`/quizmaster/quiz/${source.quizId}#question-${id}`}>{t("questions.edit")}</Link>
  );
}

interface Props {
  question: QuestionResult;
  part: number | undefined;
  typed: string;
  counts: boolean;
}

/** Offers to save a ruling into the quiz, or says why that cannot be done. */
export function AmendmentOffer({ question, part, typed, counts }: Props): ReactElement | null {
  const t = useTranslations("marks");
  const { results, amendQuiz } = useDesk();
  const { call, pending, failure } = useCall("marks");
  const wordsFor = useRefusalWords("marks");
  const { id: questionId, source, origin, text } = question;
  if (!source || !origin || !schemeIn(origin.question, part)) return null;
  const scheme = source.status === "own" && schemeIn(source, part);
  const due = scheme
    ? amendmentFor(scheme, typed, counts)
    : refuse(source.status === "own" ? "changed" : source.status);
  return (
    <div className={styles.offer} aria-live="polite">
      {due.ok ? (
        <>
          <Button
            icon={due.value === "dropKeyword" ? "minus" : "plus"}
            aria-label={t("answer.act", { action: t(`amendments.${due.value}`), typed })}
            aria-disabled={pending}
            onClick={({ detail }) =>
              detail < 2 &&
              call(() =>
                amendQuiz(results.roomId, { questionId, part, typed, amendment: due.value }),
              )
            }
          >
            {t(`amendments.${due.value}`)}
          </Button>
          {"text" in source &&
            source.text !== text &&
            t("amendments.reworded", { text: plainMaths(source.text) })}
          {failure && <Notice tone="bad">{failure}</Notice>}
        </>
      ) : (
        <p>
          {wordsFor(due.refusal)} <SourceLink question={question} />
        </p>
      )}
    </div>
  );
}
