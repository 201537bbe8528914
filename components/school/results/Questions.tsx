import { Fragment, useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { classes } from "@/components/ui/classes";
import { Icon } from "@/components/ui/Icon";
import { QuestionPicture } from "@/components/quiz/QuestionPicture";
import { Given } from "@/components/play/review/Given";
import { isWritten, keyOfGroup, leadingGroups } from "@/lib/school/results/matters";
import type { QuestionResult } from "@/lib/school/results/results";
import type { TypedGroup } from "@/lib/school/results/typed-groups";
import { Asked } from "./Asked";
import { PartShare } from "./Breakdown";
import { Card, CatchUp } from "./Card";
import { ShareBar } from "./Charts";
import { useDesk } from "./desk";
import { DeskRow } from "./DeskRow";
import { DropRow } from "./DropRow";
import { GroupRow } from "./GroupRow";
import { LateRow } from "./LateRow";
import { GroupMark } from "./OutcomeMark";
import styles from "./Questions.module.css";
import { useHeld } from "./useHeld";
import { WrittenRow } from "./WrittenRow";

const GLIMPSED = 4;

function Answers({ question }: { question: QuestionResult }): ReactElement {
  const t = useTranslations("marks");
  const late = useDesk().results.late.filter(({ questionId }) => questionId === question.id);
  const { passed, blank, picture, parts } = question;
  const groups = new Map(leadingGroups(question).map((group) => [keyOfGroup(group), group]));
  const { keys, fresh, catchUp } = useHeld([...groups.keys(), ...late.map((one) => one.attemptId)]);
  const shown = keys.flatMap((key) => groups.get(key) ?? []);
  const Row = isWritten(question) ? WrittenRow : GroupRow;
  const rowsFor = (part: TypedGroup["part"]): ReactElement[] =>
    shown
      .filter((group) => group.part === part)
      .map((group) => <Row key={keyOfGroup(group)} question={question} group={group} />);
  return (
    <div className={styles.answers}>
      <QuestionPicture picture={picture} />
      <DeskRow question={question} />
      {parts.map((_, at) => (
        <Fragment key={at}>
          <div className={styles.part}>
            <PartShare question={question} at={at} />
          </div>
          {rowsFor(at)}
        </Fragment>
      ))}
      {rowsFor(undefined)}
      {late
        .filter(({ attemptId }) => keys.includes(attemptId))
        .map((one) => (
          <LateRow key={one.attemptId} question={question} late={one} />
        ))}
      <DropRow question={question} />
      <div className={styles.foot}>
        <p>
          {groups.size === 0 && t("questions.noAnswers")}{" "}
          {passed > 0 && t("reteach.passed", { count: passed })}{" "}
          {blank > 0 && t("reteach.blank", { count: blank })}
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
  const { isDropped } = question;
  const glimpsed = isWritten(question)
    ? []
    : question.groups.filter(({ part }) => part === undefined);
  return (
    <details
      className={classes(styles.question, isDropped && styles.dropped)}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>
        <Icon name={isOpen ? "up" : "down"} />
        <Asked question={question} />
        <span className={styles.glimpse}>
          {glimpsed.slice(0, GLIMPSED).map((group) => (
            <span key={group.wording}>
              <GroupMark group={group} question={question} />
              <bdi>
                <Given {...group} />
              </bdi>{" "}
              ×{group.playerIds.length}
            </span>
          ))}
        </span>
        <span className={styles.share}>
          {isDropped ? <b>{t("dropped")}</b> : <ShareBar question={question} />}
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
