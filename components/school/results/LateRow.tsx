import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Given, givenIn, plainGiven } from "@/components/play/review/Given";
import { useCall } from "@/components/sync/useCall";
import type { LateAnswer } from "@/lib/school/results/results";
import { AnswerRow, RulingButton } from "./AnswerRow";
import { useDesk } from "./desk";
import { Mark } from "@/components/play/review/Mark";
import { isRight } from "@/lib/play/marks/grade";

export function LateRow({
  late: { covers, playerId, response },
}: {
  late: LateAnswer;
}): ReactElement {
  const t = useTranslations("marks");
  const { results, rule } = useDesk();
  const { call, pending, failure } = useCall("marks");
  const isCounted = response.kind !== "late";
  const kind = isRight(response.grade) ? "right" : "wrong";
  const standing = t(isCounted ? "late.counted" : "kinds.late");
  return (
    <AnswerRow
      mark={<Mark kind={response.kind} isRuled={isCounted} />}
      given={<Given {...givenIn(response)} />}
      verdict={`${t(response.grade.close ? "answer.close" : `kinds.${kind}`)} · ${standing}`}
      who={results.pupils.find((pupil) => pupil.playerId === playerId)?.name ?? ""}
      buttons={
        <RulingButton
          action={t("late.count")}
          icon="clock"
          typed={plainGiven(givenIn(response))}
          isDone={isCounted}
          aria-disabled={pending}
          onPress={() => call(() => rule({ covers, counts: isCounted ? undefined : true }))}
        />
      }
      failure={failure}
    />
  );
}
