import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import type { QuestionResult } from "@/lib/school/results/results";
import { commentIn, commentReachesOf } from "@/lib/school/results/typed-groups";
import type { TypedGroup } from "@/lib/school/results/typed-groups";
import { AnswerRow, Remark } from "./AnswerRow";
import { useDesk, useNames } from "./desk";
import { useAdjuster } from "./marking/Adjusting";
import { GroupMark } from "./OutcomeMark";

export function WrittenRow(props: { question: QuestionResult; group: TypedGroup }): ReactElement {
  const { question, group } = props;
  const t = useTranslations("marks");
  const { mark } = useDesk();
  const { rulings } = useAdjuster();
  const who = useNames(group.playerIds).join(", ");
  return (
    <AnswerRow
      mark={<GroupMark group={group} question={question} />}
      given={group.typed}
      isProse
      verdict={group.isLate ? t("kinds.late") : ""}
      who={who}
      buttons={
        <Button
          icon="edit"
          aria-label={t("answer.act", { action: t("desk.mark"), typed: who })}
          onClick={() => mark({ questionId: question.id, wording: group.wording })}
        >
          {t("desk.mark")}
        </Button>
      }
    >
      <Remark comment={commentIn(rulings, commentReachesOf(rulings, question.id, group))} />
    </AnswerRow>
  );
}
