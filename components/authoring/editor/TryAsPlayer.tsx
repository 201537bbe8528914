import { useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Answering } from "@/components/quiz/Answering";
import { Reviewing } from "@/components/quiz/Reviewing";
import { Button } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import { seededRandom } from "@/lib/common/random";
import { RULES } from "@/lib/play/marks/grade";
import type { Grade } from "@/lib/play/marks/grade";
import { keyed, posed } from "@/lib/quiz/posed";
import { problemsWith } from "@/lib/quiz/problems";
import { rulesOf } from "@/lib/quiz/types/types";
import styles from "./QuestionRow.module.css";
import { toneOf } from "./TriedVerdict";
import { useEditing } from "./useEditing";
import { useTrial } from "./useTrial";
import type { TrialProps } from "./useTrial";

function Earned({ grade }: { grade: Grade }): ReactElement {
  const t = useTranslations("editor.trial");
  const { marks, outOf, rule, close } = grade;
  if (rule === RULES.unmarked) return <Notice tone="warn">{t("yours", { outOf })}</Notice>;
  return (
    <Notice tone={toneOf(grade)}>
      <strong>{t("earns", { marks, outOf })}</strong> {close && t("waits")}{" "}
      {[grade, ...(grade.reasons ?? [])].some((reason) => reason.rule === RULES.kept) && t("kept")}
    </Notice>
  );
}

/** Tries a question with the controls that a player gets, and goes through it as they would. */
export function TryAsPlayer(props: TrialProps): ReactElement {
  const { content, onClose } = props;
  const t = useTranslations();
  const { quiz, drafts } = useEditing();
  const { settings, questions } = quiz;
  const isBeingEdited = drafts.get(props.questionId) !== undefined;
  const { attempt, tried, trouble } = useTrial(props);
  const [seed] = useState(() => Math.random() * 2 ** 31);
  const [answered, setAnswered] = useState<{ shape: string; given: string[] }>();
  const [problem] = problemsWith(content, true);
  const dealt = rulesOf(content).deal(content, seededRandom(seed));
  const question = posed(content, { ...settings, questions }, dealt.length > 0 ? dealt : undefined);
  // What was given no longer fits once an edit has changed what there is to fill or to pick.
  const shape = JSON.stringify([question.type, question.blanks.count, dealt]);
  const given = answered?.shape === shape ? answered.given : [];

  return (
    <div
      role="group"
      aria-label={t("editor.trial.label")}
      className={styles.sitting}
      onKeyDown={(event) => event.key === "Escape" && !event.defaultPrevented && onClose()}
    >
      <div>
        {problem ? (
          <Notice tone="warn">{t(`questions.problems.${problem.code}`, problem.values)}</Notice>
        ) : (
          <Answering
            key={shape}
            autoFocus={!isBeingEdited}
            heading="p"
            question={question}
            given={given}
            onChange={(texts) => {
              setAnswered({ shape, given: texts });
              attempt();
            }}
            onSubmit={() => attempt(given)}
          />
        )}
        <footer>
          <Button disabled={problem !== undefined} onClick={() => attempt(given)}>
            {t("editor.trial.submit")}
          </Button>
          <Button tone="quiet" onClick={onClose}>
            {t("common.close")}
          </Button>
        </footer>
      </div>
      <div aria-live="polite">
        {!problem && trouble}
        {tried && (
          <>
            <Earned grade={tried.outcome.grade} />
            <Reviewing question={keyed(content, settings.language)} outcome={tried.outcome} />
          </>
        )}
      </div>
    </div>
  );
}
