import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Given, givenIn } from "@/components/play/review/Given";
import { Button } from "@/components/ui/Button";
import { rulingOn } from "@/lib/play/marks/ruling";
import type { Reach } from "@/lib/play/marks/ruling";
import { isAnswer } from "@/lib/school/results/answered";
import { isWritten } from "@/lib/school/results/matters";
import { outcomeAt } from "@/lib/school/results/results";
import type { PupilResult, QuestionResult } from "@/lib/school/results/results";
import { AnswerRow, Remark, RulingButton } from "./AnswerRow";
import { useDesk } from "./desk";
import { useAdjuster } from "./marking/Adjusting";
import { OutcomeMark, useOutcomeWords } from "./OutcomeMark";

interface Props {
  question: QuestionResult;
  pupil: PupilResult;
  covers: Reach;
}

/** The marks or the comment that one pupil's answer was given. */
export function OwnRow({ question, pupil, covers }: Props): ReactElement {
  const t = useTranslations("marks");
  const wordsFor = useOutcomeWords();
  const { open } = useDesk();
  const { rulings, adjust } = useAdjuster();
  const [outcome, ruling] = [outcomeAt(pupil, question), rulingOn(rulings, covers)];
  const whose = `${pupil.name}, ${t("questionNumber", { number: question.number })}`;
  return (
    <AnswerRow
      mark={<OutcomeMark outcome={outcome} outOf={question.marks} />}
      given={isAnswer(outcome) && <Given {...givenIn(outcome)} />}
      isProse={isWritten(question)}
      verdict={wordsFor(outcome, question.marks)}
      who={t("rulings.only", { name: pupil.name })}
      buttons={
        <>
          {ruling?.marks !== undefined && (
            <RulingButton
              action=""
              typed={whose}
              isDone
              onPress={() => adjust({ covers, marks: null })}
            />
          )}
          <Button
            tone="quiet"
            icon="edit"
            aria-label={t("answer.act", { action: t("rulings.change"), typed: whose })}
            onClick={() => open({ playerId: pupil.playerId, questionId: question.id })}
          />
        </>
      }
    >
      <Remark comment={ruling?.comment} />
    </AnswerRow>
  );
}
