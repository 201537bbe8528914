import { useEffect, useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { request } from "@/components/sync/request";
import type { RequestFailure } from "@/components/sync/request";
import { useRefusalWords } from "@/components/sync/useRefusalWords";
import { Notice } from "@/components/ui/Notice";
import type { Trial } from "@/lib/authoring/editor/schema";
import type { Result } from "@/lib/common/result";
import type { QuestionContent } from "@/lib/quiz/quiz";
import type { TrialResult, Tried } from "@/lib/server/authoring/editor/trials";
import { useEditing } from "./useEditing";

const PATIENCE_MS = 20_000;

export interface TrialProps {
  questionId: string;
  /** The question as its author now sees it, saved or not. */
  content: QuestionContent;
  onClose: () => void;
}

interface Trying {
  /** Sends an answer to be marked. Without one, the last result is put away. */
  attempt: (typed?: Trial["typed"]) => void;
  tried?: Tried;
  /** Why the answer could not be marked. */
  trouble?: ReactElement;
}

/** Once an answer has been tried, its marks follow every change to the question or the quiz. */
export function useTrial({ questionId, content }: TrialProps): Trying {
  const t = useTranslations();
  const wordsFor = useRefusalWords();
  const { quizId, revision } = useEditing();
  const [sent, setSent] = useState<Pick<Trial, "typed">>();
  const [heard, setHeard] = useState<{
    body: string;
    reply: Result<TrialResult, RequestFailure>;
  }>();
  const body = sent && JSON.stringify({ questionId, content, ...sent } satisfies Trial);

  useEffect(() => {
    if (!body) return;
    let isWanted = true;
    const asked = { body: JSON.parse(body), patienceMs: PATIENCE_MS };
    void request<TrialResult>(`/api/quizzes/${quizId}/try`, asked).then(
      (reply) => isWanted && setHeard({ body, reply }),
    );
    return () => void (isWanted = false);
  }, [quizId, body, sent, revision]);

  const attempt: Trying["attempt"] = (typed) =>
    setSent(typed === undefined ? undefined : { typed });
  const failing = (words: string): Trying => ({
    attempt,
    trouble: <Notice tone="warn">{words}</Notice>,
  });
  if (!heard || heard.body !== body) return { attempt };
  if (!heard.reply.ok) return failing(wordsFor(heard.reply.refusal));
  const trial = heard.reply.value;
  if (trial.ok) return { attempt, tried: trial.value };
  const { code, values } = trial.refusal;
  const isOfAnswer = code === "emptyAnswer" || code === "notOffered";
  return failing(isOfAnswer ? t(`editor.trial.${code}`) : t(`questions.problems.${code}`, values));
}
