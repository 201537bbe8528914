"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { SelectField } from "@/components/ui/Field";
import { QUIZ_KINDS } from "@/lib/quiz/quiz";
import type { QuizKind } from "@/lib/quiz/quiz";
import type { OfferedQuiz } from "@/lib/show/usual-plan";

interface Props {
  /** Quizzes of this kind come first, but any quiz can serve in either round. */
  kind: QuizKind;
  quizzes: OfferedQuiz[];
  value: string;
  onChange: (quizId: string) => void;
  className?: string;
}

export function QuizSelect({ kind, quizzes, value, onChange, className }: Props): ReactElement {
  const t = useTranslations();
  const groups = [kind, ...QUIZ_KINDS.filter((other) => other !== kind)];
  return (
    <SelectField
      label={t(`common.kinds.${kind}`)}
      className={className}
      value={value}
      onChange={(event) => onChange(event.target.value)}
    >
      {groups.map((group) => (
        <optgroup key={group} label={t(`common.kinds.${group}`)}>
          {quizzes
            .filter((quiz) => quiz.kind === group)
            .map(({ id, name, isOpen, questionCount: count }) => (
              <option key={id} value={id}>
                {t(isOpen ? "setup.option" : "setup.privateOption", { name, count })}
              </option>
            ))}
        </optgroup>
      ))}
    </SelectField>
  );
}
