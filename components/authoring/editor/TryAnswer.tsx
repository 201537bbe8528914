import { useEffect, useState } from "react";
import type { FormEvent, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { TextField, UNASSISTED } from "@/components/ui/Field";
import { Notice } from "@/components/ui/Notice";
import { contentOfDraft } from "@/lib/authoring/editor/draft";
import type { Trial } from "@/lib/authoring/editor/schema";
import { contentOf } from "@/lib/quiz/quiz";
import type { Question } from "@/lib/quiz/quiz";
import type { RequestRefusal } from "@/lib/server/http/requests";
import type { TrialResult } from "@/lib/server/authoring/editor/trials";
import styles from "./QuestionRow.module.css";
import { useShelved } from "./shelf";
import { TriedVerdict } from "./TriedVerdict";
import { useEditing } from "./useEditing";

type Outcome = TrialResult | { trouble: RequestRefusal | undefined };

async function ask(quizId: string, body: string, signal: AbortSignal): Promise<Outcome> {
  try {
    const headers = { "Content-Type": "application/json" };
    const url = `/api/quizzes/${quizId}/try`;
    const response = await fetch(url, { method: "POST", headers, body, signal });
    const answer = await response.json();
    return response.ok ? answer : { trouble: answer.refusal.code };
  } catch {
    return { trouble: undefined };
  }
}

interface Props {
  question: Question;
  onClose: () => void;
}

/** Once an answer has been tried, its verdict follows every change to the question or the quiz. */
export function TryAnswer({ question, onClose }: Props): ReactElement {
  const t = useTranslations();
  const { quizId, revision, drafts } = useEditing();
  const draft = useShelved(drafts, question.id);
  const [typed, setTyped] = useState("");
  const [tried, setTried] = useState<{ typed: string }>();
  const [heard, setHeard] = useState<{ body: string; outcome: Outcome }>();
  const content = draft ? contentOfDraft(draft) : contentOf(question);
  const body =
    tried && JSON.stringify({ questionId: question.id, content, ...tried } satisfies Trial);

  useEffect(() => {
    if (!body) return;
    const asking = new AbortController();
    void ask(quizId, body, asking.signal).then((outcome) => {
      if (!asking.signal.aborted) setHeard({ body, outcome });
    });
    return () => asking.abort();
  }, [quizId, body, tried, revision]);

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    setTried(typed.trim() === "" ? undefined : { typed });
    event.currentTarget.querySelector("input")?.select();
  }

  function show(outcome: Outcome): ReactElement {
    if ("trouble" in outcome) {
      const { trouble } = outcome;
      return (
        <Notice tone="warn">
          {t(trouble ? `common.requests.${trouble}` : "common.unreachable")}
        </Notice>
      );
    }
    if (outcome.ok) return <TriedVerdict judgements={outcome.value} answer={content.answer} />;
    const { code, values } = outcome.refusal;
    return <Notice tone="warn">{t(`questions.problems.${code}`, values)}</Notice>;
  }

  return (
    <form
      className={styles.trial}
      onSubmit={submit}
      onKeyDown={(event) => event.key === "Escape" && onClose()}
    >
      <TextField
        {...UNASSISTED}
        autoFocus
        hideLabel
        label={t("editor.trial.label")}
        placeholder={t("editor.trial.label")}
        value={typed}
        onChange={(event) => {
          setTyped(event.target.value);
          setTried(undefined);
        }}
      />
      <Button type="submit">{t("editor.trial.submit")}</Button>
      <Button tone="quiet" icon="cross" aria-label={t("common.close")} onClick={onClose} />
      <div className={styles.verdict} aria-live="polite">
        {heard && heard.body === body && show(heard.outcome)}
      </div>
    </form>
  );
}
