import { useEffect, useState } from "react";
import type { FormEvent, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { TextField, UNASSISTED } from "@/components/ui/Field";
import { Notice } from "@/components/ui/Notice";
import { request } from "@/components/sync/request";
import type { RequestFailure } from "@/components/sync/request";
import { useRefusalWords } from "@/components/sync/useRefusalWords";
import type { Result } from "@/lib/common/result";
import { contentOfDraft } from "@/lib/authoring/editor/draft";
import type { Trial } from "@/lib/authoring/editor/schema";
import { contentOf } from "@/lib/quiz/quiz";
import type { Question } from "@/lib/quiz/quiz";
import type { TrialResult } from "@/lib/server/authoring/editor/trials";
import styles from "./QuestionRow.module.css";
import { useShelved } from "./shelf";
import { TriedVerdict } from "./TriedVerdict";
import { useEditing } from "./useEditing";

type TrialReply = Result<TrialResult, RequestFailure>;

const PATIENCE_MS = 20_000;

interface Props {
  question: Question;
  onClose: () => void;
}

/** Once an answer has been tried, its verdict follows every change to the question or the quiz. */
export function TryAnswer({ question, onClose }: Props): ReactElement {
  const t = useTranslations();
  const wordsFor = useRefusalWords();
  const { quizId, revision, drafts } = useEditing();
  const draft = useShelved(drafts, question.id);
  const [typed, setTyped] = useState("");
  const [tried, setTried] = useState<{ typed: string }>();
  const [heard, setHeard] = useState<{ body: string; reply: TrialReply }>();
  const content = draft ? contentOfDraft(draft) : contentOf(question);
  const body =
    tried && JSON.stringify({ questionId: question.id, content, ...tried } satisfies Trial);

  useEffect(() => {
    if (!body) return;
    let isWanted = true;
    const asked = { body: JSON.parse(body), patienceMs: PATIENCE_MS };
    void request<TrialResult>(`/api/quizzes/${quizId}/try`, asked).then(
      (reply) => isWanted && setHeard({ body, reply }),
    );
    return () => void (isWanted = false);
  }, [quizId, body, tried, revision]);

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    setTried(typed.trim() === "" ? undefined : { typed });
    event.currentTarget.querySelector("input")?.select();
  }

  function show(reply: TrialReply): ReactElement {
    if (!reply.ok) return <Notice tone="warn">{wordsFor(reply.refusal)}</Notice>;
    const trial = reply.value;
    if (trial.ok) return <TriedVerdict judgements={trial.value} answer={content.answer} />;
    const { code, values } = trial.refusal;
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
        {heard && heard.body === body && show(heard.reply)}
      </div>
    </form>
  );
}
