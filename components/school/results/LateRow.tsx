import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import type { LateAnswer } from "@/lib/school/results/results";
import { AnswerRow, RulingButton } from "./AnswerRow";
import { useDesk, usePresses } from "./desk";
import { Mark } from "./Mark";

export function LateRow({
  late: { attemptId, playerId, cell },
}: {
  late: LateAnswer;
}): ReactElement {
  const t = useTranslations("marks");
  const { pupils } = useDesk().results;
  const { ruling, failure } = usePresses();
  const isCounted = cell.kind !== "late";
  const standing = t(isCounted ? "late.counted" : "kinds.late");
  return (
    <AnswerRow
      mark={<Mark kind={cell.kind} isRuled={isCounted} />}
      typed={cell.typed}
      verdict={`${t(cell.isRight ? "kinds.right" : "kinds.wrong")} · ${standing}`}
      who={pupils.find((pupil) => pupil.playerId === playerId)?.name ?? ""}
      buttons={
        <RulingButton
          action={t("late.count")}
          icon="clock"
          typed={cell.typed}
          isDone={isCounted}
          {...ruling({ type: "countLate", attemptId, isCounted: !isCounted })}
        />
      }
      failure={failure}
    />
  );
}
