import { useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { classes } from "@/components/ui/classes";
import { Icon } from "@/components/ui/Icon";
import { QuestionPicture } from "@/components/quiz/QuestionPicture";
import type { QuestionResult } from "@/lib/school/results/results";
import { countsAsRight } from "@/lib/school/results/typed-groups";
import { Asked } from "./Asked";
import { Card, CatchUp } from "./Card";
import { ShareBar } from "./Charts";
import { useDesk } from "./desk";
import { DropRow } from "./DropRow";
import { GroupRow } from "./GroupRow";
import { LateRow } from "./LateRow";
import { Given } from "@/components/play/review/Given";
import { Mark } from "@/components/play/review/Mark";
import styles from "./Questions.module.css";
import { useHeld } from "./useHeld";

const GLIMPSED = 4;

function Answers({ question }: { question: QuestionResult }): ReactElement {
  const t = useTranslations("marks");
  const late = useDesk().results.late.filter(({ questionId }) => questionId === question.id);
  const { groups, passed, picture } = question;
  const rows = new Map([
    ...groups.map(
      (group) =>
        [
          `typed ${group.wording}`,
          <GroupRow key={group.wording} question={question} group={group} />,
        ] as const,
    ),
    ...late.map((one) => [one.attemptId, <LateRow key={one.attemptId} late={one} />] as const),
  ]);
  const { keys, fresh, catchUp } = useHeld([...rows.keys()]);
  return (
    <div className={styles.answers}>
      <QuestionPicture picture={picture} />
      {keys.map((key) => rows.get(key))}
      <DropRow question={question} />
      <div className={styles.foot}>
        <p>
          {rows.size === 0 && t("questions.noAnswers")}{" "}
          {passed > 0 && t("questions.passed", { count: passed })}
        </p>
        <CatchUp isBehind={fresh.length > 0} onClick={catchUp}>
          {t("decide.showNew", { count: fresh.length })}
        </CatchUp>
      </div>
    </div>
  );
}

function Question({ question }: { question: QuestionResult }): ReactElement {
  const t = useTranslations("marks");
  const [isOpen, setOpen] = useState(false);
  const { groups, isDropped } = question;
  return (
    <details
      className={classes(styles.question, isDropped && styles.dropped)}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>
        <Icon name={isOpen ? "up" : "down"} />
        <Asked question={question} />
        <span className={styles.glimpse}>
          {groups.slice(0, GLIMPSED).map((group) => {
            const { wording, playerIds, ruling } = group;
            const kind = countsAsRight(group) ? "right" : "wrong";
            return (
              <span key={wording}>
                <Mark kind={kind} isRuled={ruling !== undefined} label={t(`kinds.${kind}`)} />
                <bdi>
                  <Given {...group} />
                </bdi>{" "}
                ×{playerIds.length}
              </span>
            );
          })}
        </span>
        <span className={styles.share}>
          {isDropped ? <b>{t("dropped")}</b> : <ShareBar counts={question} />}
        </span>
      </summary>
      {isOpen && <Answers question={question} />}
    </details>
  );
}

export function Questions(): ReactElement {
  const t = useTranslations("marks.questions");
  const { questions } = useDesk().results;
  return (
    <Card title={t("title")} about={t("hint")}>
      <div>
        {questions.map((question) => (
          <Question key={question.id} question={question} />
        ))}
      </div>
    </Card>
  );
}
