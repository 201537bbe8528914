import { useMemo } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Mark } from "@/components/play/review/Mark";
import type { MarkKind } from "@/components/play/review/Mark";
import marks from "@/components/play/review/Mark.module.css";
import { classes } from "@/components/ui/classes";
import { isByRuling } from "@/lib/play/marks/outcome";
import type { Outcome } from "@/lib/play/marks/outcome";
import { isWaiting } from "@/lib/play/marks/waiting";
import { marksFor } from "@/lib/school/results/answered";
import { kindOfMarks, outOfFor } from "@/lib/school/results/typed-groups";
import type { TypedGroup } from "@/lib/school/results/typed-groups";
import styles from "./OutcomeMark.module.css";

const SCORED: MarkKind[] = ["right", "partly", "wrong"];

interface Props {
  kind: MarkKind;
  earned: number;
  outOf: number;
  isRuled: boolean;
  label?: string;
}

/** A sign where a question has one mark, and a figure where it has several. */
function Score({ kind, earned, outOf, isRuled, label }: Props): ReactElement {
  const isDoubted = kind === "unmarked" && earned > 0;
  if (!isDoubted && (outOf === 1 || !SCORED.includes(kind)))
    return <Mark kind={kind} isRuled={isRuled} label={label} />;
  return (
    <span className={classes(marks.mark, marks[kind], isRuled && marks.ruled, styles.figure)}>
      {isDoubted ? `${earned}?` : earned}
    </span>
  );
}

function kindShown(outcome: Outcome): MarkKind {
  return isWaiting(outcome) ? "unmarked" : outcome.kind;
}

export function OutcomeMark(props: {
  outcome: Outcome;
  outOf: number;
  label?: string;
}): ReactElement {
  const { outcome, ...rest } = props;
  const [kind, earned, isRuled] = [kindShown(outcome), marksFor(outcome), isByRuling(outcome)];
  return <Score kind={kind} earned={earned} isRuled={isRuled} {...rest} />;
}

export function GroupMark(props: { group: TypedGroup; question: { marks: number } }): ReactElement {
  const t = useTranslations("marks.kinds");
  const { ruling, marks: standing, waiting } = props.group;
  const [earned, outOf] = [ruling ?? standing, outOfFor(props.group, props.question)];
  const kind = waiting > 0 ? "unmarked" : kindOfMarks(earned, outOf);
  return (
    <Score
      kind={kind}
      earned={earned}
      outOf={outOf}
      isRuled={ruling !== undefined}
      label={t(kind)}
    />
  );
}

type OutcomeWords = (outcome: Outcome, outOf: number) => string;

/** Each is translated once, since a table has thousands. */
function outcomeWords(t: ReturnType<typeof useTranslations<"marks">>): OutcomeWords {
  const known = new Map<string, string>();
  return (outcome, outOf) => {
    const [kind, score] = [kindShown(outcome), marksFor(outcome)];
    const key = `${kind} ${score} ${outOf}`;
    const isFigure = outOf > 1 && SCORED.includes(kind);
    const words = known.get(key) ?? (isFigure ? t("outOf", { score, outOf }) : t(`kinds.${kind}`));
    known.set(key, words);
    return words;
  };
}

/** How an outcome stands, in words. */
export function useOutcomeWords(): OutcomeWords {
  const t = useTranslations("marks");
  return useMemo(() => outcomeWords(t), [t]);
}
