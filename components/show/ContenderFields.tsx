"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { TextField } from "@/components/ui/Field";
import type { ShowPlan } from "@/lib/show/plan";
import type { OfferedQuiz } from "@/lib/show/usual-plan";
import { QuizSelect } from "./QuizSelect";
import styles from "./SetupForm.module.css";

type Contender = ShowPlan["contenders"][number];

interface Props {
  seat: number;
  contender: Contender;
  quizzes: OfferedQuiz[];
  errorFor: (field: "name" | "occupation") => string | undefined;
  onChange: (contender: Contender) => void;
}

export function ContenderFields(props: Props): ReactElement {
  const { seat, contender, quizzes, errorFor, onChange } = props;
  const t = useTranslations("setup");
  const title = t("contender", { number: seat + 1 });
  return (
    <div role="group" aria-label={title} className={styles.contender}>
      <span className={styles.seat} aria-hidden="true">
        {seat + 1}
      </span>
      <TextField
        label={t("name")}
        name="contender"
        placeholder={title}
        autoComplete="off"
        autoCapitalize="words"
        enterKeyHint="next"
        spellCheck={false}
        error={errorFor("name")}
        value={contender.name}
        onChange={(event) => onChange({ ...contender, name: event.target.value })}
      />
      <TextField
        label={t("occupation")}
        placeholder={t("optional")}
        autoComplete="off"
        enterKeyHint="next"
        error={errorFor("occupation")}
        value={contender.occupation}
        onChange={(event) => onChange({ ...contender, occupation: event.target.value })}
      />
      <QuizSelect
        kind="special"
        className={styles.subject}
        quizzes={quizzes}
        value={contender.quizId}
        onChange={(quizId) => onChange({ ...contender, quizId })}
      />
    </div>
  );
}
