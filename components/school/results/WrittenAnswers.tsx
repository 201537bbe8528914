import { useState } from "react";
import type { ReactElement } from "react";
import { useLocale, useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { rulingOn } from "@/lib/play/marks/ruling";
import { BY_NAME, sortPupils } from "@/lib/school/results/pupil-order";
import type { PupilResult, QuestionResult } from "@/lib/school/results/results";
import { narrowestReachOf } from "@/lib/school/results/typed-groups";
import type { TypedGroup } from "@/lib/school/results/typed-groups";
import { AnswerRow, Remark } from "./AnswerRow";
import styles from "./Answers.module.css";
import { useDesk, useNames } from "./desk";
import { useAdjuster } from "./marking/Adjusting";
import { MarkingRun } from "./marking/MarkingRun";
import { GroupMark } from "./OutcomeMark";

/** In the order of the table of marks. */
function byPupil(groups: TypedGroup[], pupils: PupilResult[], locale: string): TypedGroup[] {
  const places = new Map(sortPupils(pupils, BY_NAME, locale).map((one, at) => [one.playerId, at]));
  const placeOf = ({ playerIds }: TypedGroup): number =>
    Math.min(...playerIds.map((playerId) => places.get(playerId) ?? 0));
  return groups
    .filter(({ playerIds }) => playerIds.length > 0)
    .sort((one, other) => placeOf(one) - placeOf(other));
}

/** Starts on a question's waiting answers, or on all of them once none waits. */
export function MarkWritten({ question }: { question: QuestionResult }): ReactElement {
  const t = useTranslations("marks");
  const locale = useLocale();
  const { pupils } = useDesk().results;
  const [isOpen, setOpen] = useState(false);
  const waiting = question.groups.filter((group) => group.waiting > 0);
  const count = waiting.reduce((sum, group) => sum + group.waiting, 0);
  return (
    <div className={styles.row}>
      <p>{t("decide.written", { count })}</p>
      <div className={styles.buttons}>
        <Button tone={count > 0 ? "primary" : "plain"} icon="edit" onClick={() => setOpen(true)}>
          {t(count > 0 ? "run.start" : "run.lookOver", { number: question.number })}
        </Button>
      </div>
      {isOpen && (
        <MarkingRun
          question={question}
          groups={byPupil(count > 0 ? waiting : question.groups, pupils, locale)}
          onClose={() => setOpen(false)}
        />
      )}
    </div>
  );
}

export function WrittenRow(props: { question: QuestionResult; group: TypedGroup }): ReactElement {
  const { question, group } = props;
  const t = useTranslations("marks");
  const { rulings } = useAdjuster();
  const [isOpen, setOpen] = useState(false);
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
          aria-label={t("answer.act", { action: t("run.mark"), typed: who })}
          onClick={() => setOpen(true)}
        >
          {t("run.mark")}
        </Button>
      }
    >
      <Remark comment={rulingOn(rulings, narrowestReachOf(question.id, group))?.comment} />
      {isOpen && (
        <MarkingRun
          question={question}
          groups={question.groups}
          first={question.groups.indexOf(group)}
          onClose={() => setOpen(false)}
        />
      )}
    </AnswerRow>
  );
}
