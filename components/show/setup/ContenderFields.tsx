"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Portrait } from "@/components/family/household/Portrait";
import { TextField } from "@/components/ui/Field";
import type { FilledSeat, SeatChoices } from "@/lib/show/setup/seating";
import type { OfferedQuiz } from "@/lib/show/setup/offered-quiz";
import styles from "./Contender.module.css";
import { ContenderHelps } from "./ContenderHelps";
import { QuizSelect } from "./QuizSelect";

interface Props {
  number: number;
  seat: FilledSeat;
  quizzes: OfferedQuiz[];
  /** Whether the age and helps are unfolded. */
  isOpen: boolean;
  errorFor: (field: "name" | "occupation" | "age") => string | undefined;
  onToggle: () => void;
  onRename: (name: string) => void;
  onChange: (changes: Partial<SeatChoices>) => void;
}

export function ContenderFields(props: Props): ReactElement {
  const { number, seat, quizzes, isOpen, errorFor, onToggle, onRename, onChange } = props;
  const t = useTranslations("setup");
  const title = t("contender", { number });
  return (
    <div role="group" aria-label={title} className={styles.contender}>
      <span className={styles.seat} aria-hidden="true">
        {seat.regular ? <Portrait name={seat.regular.portrait} /> : <span>{number}</span>}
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
        value={seat.name}
        onChange={(event) => onRename(event.target.value)}
      />
      <TextField
        label={t("occupation")}
        placeholder={t("optional")}
        autoComplete="off"
        enterKeyHint="next"
        error={errorFor("occupation")}
        value={seat.occupation}
        onChange={(event) => onChange({ occupation: event.target.value })}
      />
      <QuizSelect
        kind="special"
        className={styles.subject}
        quizzes={quizzes}
        regulars={seat.regular ? [seat.regular] : []}
        value={seat.quizId}
        onChange={(quizId) => onChange({ quizId })}
      />
      <ContenderHelps
        seat={seat}
        isOpen={isOpen}
        ageError={errorFor("age")}
        onToggle={onToggle}
        onChange={onChange}
      />
    </div>
  );
}
