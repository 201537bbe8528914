import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Given, plainGiven } from "@/components/play/review/Given";
import { useCall } from "@/components/sync/useCall";
import type { QuestionResult } from "@/lib/school/results/results";
import type { TypedGroup } from "@/lib/school/results/typed-groups";
import { countsAsRight } from "@/lib/school/results/typed-groups";
import { AmendmentOffer } from "./AmendmentOffer";
import { AnswerRow, RulingButton } from "./AnswerRow";
import { useDesk } from "./desk";
import { Mark } from "@/components/play/review/Mark";

interface Props {
  question: QuestionResult;
  group: TypedGroup;
}

export function GroupRow({ question, group }: Props): ReactElement {
  const t = useTranslations("marks");
  const { results, rule } = useDesk();
  const { call, pending, failure } = useCall("marks");
  const { typed, playerIds, judged, close, ruling } = group;
  const names = results.pupils.flatMap(({ playerId, name }) =>
    playerIds.includes(playerId) ? name : [],
  );
  const count = t("pupilCount", { count: names.length });

  function verdict(): string {
    if (ruling !== undefined) return t(ruling ? "answer.accepted" : "answer.rejected");
    if (judged === "mixed") return t("answer.mixed");
    return t(close ? "answer.close" : `kinds.${judged}`);
  }

  function button(counts: boolean): ReactElement | false {
    const isDone = ruling === counts;
    const isOffered = counts ? judged !== "right" : judged !== "wrong" || close;
    return (
      (ruling === undefined ? isOffered : isDone) && (
        <RulingButton
          action={t(counts ? "answer.accept" : "answer.reject")}
          icon={counts ? "check" : "cross"}
          typed={plainGiven(group)}
          isDone={isDone}
          aria-disabled={pending}
          onPress={() =>
            call(() =>
              rule({
                covers: { questionId: question.id, wording: group.wording },
                marks: isDone ? undefined : Number(counts),
              }),
            )
          }
        />
      )
    );
  }

  return (
    <AnswerRow
      mark={<Mark kind={countsAsRight(group) ? "right" : "wrong"} isRuled={ruling !== undefined} />}
      given={<Given {...group} />}
      verdict={group.isLate ? `${verdict()} · ${t("kinds.late")}` : verdict()}
      who={names.length > 0 ? `${count}: ${names.join(", ")}` : count}
      buttons={
        <>
          {button(true)}
          {button(false)}
        </>
      }
      failure={failure}
    >
      {ruling !== undefined && <AmendmentOffer question={question} typed={typed} counts={ruling} />}
    </AnswerRow>
  );
}
