"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { SelectField } from "@/components/ui/Field";
import { QUIZ_KINDS } from "@/lib/quiz/quiz";
import type { QuizKind } from "@/lib/quiz/quiz";
import { freshCount } from "@/lib/show/setup/freshness";
import type { Regular } from "@/lib/show/setup/freshness";
import type { OfferedQuiz } from "@/lib/show/setup/offered-quiz";

interface Props {
  /** Quizzes of this kind come first, but any quiz can serve in either round. */
  kind: QuizKind;
  quizzes: OfferedQuiz[];
  /** Who will play it. The count of fresh questions is for whoever has the fewest left. */
  regulars: Regular[];
  value: string;
  onChange: (quizId: string) => void;
  hint?: string;
  className?: string;
}

export function QuizSelect(props: Props): ReactElement {
  const { kind, quizzes, regulars, value, onChange, hint, className } = props;
  const t = useTranslations();
  const groups = [kind, ...QUIZ_KINDS.filter((other) => other !== kind)];
  const chosen = quizzes.find(({ id }) => id === value);
  const left = (quiz: OfferedQuiz): string => {
    const count = Math.min(...regulars.map((regular) => freshCount(quiz, quizzes, regular)));
    return t("setup.fresh", { count });
  };
  const labelOf = (quiz: OfferedQuiz): string =>
    t(quiz.isOpen ? "setup.option" : "setup.privateOption", {
      name: quiz.name,
      count: regulars.length > 0 ? left(quiz) : quiz.questionCount,
    });
  return (
    <SelectField
      label={t(`common.kinds.${kind}`)}
      aside={chosen && regulars.length > 0 && <span>{left(chosen)}</span>}
      hint={hint}
      className={className}
      value={value}
      onChange={(event) => onChange(event.target.value)}
    >
      {groups.map((group) => (
        <optgroup key={group} label={t(`common.kinds.${group}`)}>
          {quizzes
            .filter((quiz) => quiz.kind === group)
            .map((quiz) => (
              <option key={quiz.id} value={quiz.id}>
                {labelOf(quiz)}
              </option>
            ))}
        </optgroup>
      ))}
    </SelectField>
  );
}
