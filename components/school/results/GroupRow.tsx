import { useState } from "react";
import type { ReactElement } from "react";
import { useMessages, useTranslations } from "use-intl";
import { Given, plainGiven } from "@/components/play/review/Given";
import { useExplained } from "@/components/play/review/useExplained";
import { Button } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { rulingOn } from "@/lib/play/marks/ruling";
import { reasonFor } from "@/lib/play/round/reasons";
import { isWritten } from "@/lib/school/results/matters";
import type { QuestionResult } from "@/lib/school/results/results";
import {
  acceptanceOf,
  commentIn,
  commentReachesOf,
  outOfFor,
  reachOf,
} from "@/lib/school/results/typed-groups";
import type { TypedGroup } from "@/lib/school/results/typed-groups";
import { AmendmentOffer } from "./AmendmentOffer";
import { AnswerRow, Remark, RulingButton } from "./AnswerRow";
import styles from "./Answers.module.css";
import { useInTeams, useNames } from "./desk";
import { useAdjuster } from "./marking/Adjusting";
import { CommentBox } from "./marking/CommentField";
import { MarkButtons } from "./marking/MarkButtons";
import { Outweighed } from "./marking/Outweighed";
import { GroupMark } from "./OutcomeMark";

interface Props {
  question: QuestionResult;
  group: TypedGroup;
  /** For where no heading says which gap it is. */
  namesGap?: boolean;
}

/** Marks for everybody who gave an answer. With one mark at stake, they accept or reject it. */
function GroupButtons({ question, group }: Props): ReactElement {
  const t = useTranslations("marks");
  const { adjust } = useAdjuster();
  const { judged, close, ruling, marks, waiting } = group;
  const [covers, outOf] = [reachOf(question.id, group), outOfFor(group, question)];
  const typed = plainGiven(group);

  function button(counts: boolean): ReactElement | false {
    const isDone = ruling === Number(counts);
    const isOffered = close || judged !== (counts ? "right" : "wrong");
    return (
      (ruling === undefined ? isOffered : isDone) && (
        <RulingButton
          action={t(counts ? "answer.accept" : "answer.reject")}
          icon={counts ? "check" : "cross"}
          typed={typed}
          isDone={isDone}
          onPress={() => adjust({ covers, marks: isDone ? null : Number(counts) })}
        />
      )
    );
  }

  return outOf === 1 ? (
    <>
      {button(true)}
      {button(false)}
    </>
  ) : (
    <MarkButtons
      label={t("answer.act", { action: t("giving.marksOutOf", { outOf }), typed })}
      outOf={outOf}
      given={ruling}
      standing={waiting > 0 ? undefined : marks}
      onGive={(given) => adjust({ covers, marks: given })}
      onUndo={() => adjust({ covers, marks: null })}
    />
  );
}

export function GroupRow({ question, group: stored, namesGap }: Props): ReactElement {
  const t = useTranslations("marks");
  const { reasons } = useMessages().marking;
  const explain = useExplained();
  const { rulings, adjustAll } = useAdjuster();
  const forAll = reachOf(question.id, stored);
  const group = { ...stored, ruling: rulingOn(rulings, forAll)?.marks };
  const { typed, part, judged, close, ruling, isLate } = group;
  const names = useNames(group.playerIds);
  const inTeams = useInTeams();
  const count = t(inTeams ? "teams.count" : "pupilCount", { count: names.length });
  const counts = acceptanceOf(group, question);
  const commented = commentReachesOf(rulings, question.id, group);
  // It is held while the field is open, so that emptying a comment does not swap the field.
  const [commenting, setCommenting] = useState<typeof commented>();

  function verdict(): string {
    if (counts !== undefined) return t(counts ? "answer.accepted" : "answer.rejected");
    if (ruling !== undefined) return t("outOf", { score: ruling, outOf: question.marks });
    if (judged === "mixed") return t("answer.mixed");
    if (close && isWritten(question)) return group.waiting > 0 ? t("kinds.unmarked") : "";
    const reason = explain(reasonFor(group.decided?.rule ?? "", reasons), group.decided);
    if (!close) return [t(`kinds.${judged}`), reason].filter(Boolean).join(" · ");
    return reason ? t("answer.closeBecause", { reason }) : t("answer.close");
  }

  const notes = [
    namesGap && part !== undefined && t("parts.gap", { number: part + 1 }),
    verdict(),
    isLate && t("kinds.late"),
  ];
  return (
    <AnswerRow
      mark={<GroupMark group={group} question={question} />}
      given={<Given {...group} />}
      isProse={isWritten(question)}
      verdict={notes.filter(Boolean).join(" · ")}
      who={names.length > 0 ? `${count}: ${names.join(", ")}` : count}
      buttons={
        <>
          <GroupButtons question={question} group={group} />
          <Button
            tone="quiet"
            icon="speech"
            aria-label={t("answer.act", {
              action: t("giving.comment"),
              typed: plainGiven(group),
            })}
            aria-expanded={commenting !== undefined}
            onClick={() => setCommenting(commenting ? undefined : commented)}
          />
        </>
      }
    >
      {ruling !== undefined && (
        <Outweighed group={group} className={classes(styles.remark, styles.outweighed)} />
      )}
      {commenting ? (
        <div className={styles.remark}>
          <CommentBox
            stored={commentIn(rulings, commenting)}
            onSave={(comment) => adjustAll(commenting.map((covers) => ({ covers, comment })))}
            label={t(inTeams ? "teams.commentFor" : "giving.commentFor", { count: names.length })}
            autoFocus
          />
        </div>
      ) : (
        <Remark comment={commentIn(rulings, commented)} />
      )}
      {counts !== undefined && (
        <AmendmentOffer question={question} part={part} typed={typed} counts={counts} />
      )}
    </AnswerRow>
  );
}
