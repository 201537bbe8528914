import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useInTeams } from "@/components/school/results/desk";
import { Remark } from "@/components/school/results/AnswerRow";
import { Button } from "@/components/ui/Button";
import { collect } from "@/lib/common/collect";
import { membersOf, standingOf } from "@/lib/school/results/desk/batches";
import type { Batch } from "@/lib/school/results/desk/batches";
import { countGiven, sharedComment } from "@/lib/school/results/desk/piles";
import type { Pile } from "@/lib/school/results/desk/piles";
import styles from "./MarkedList.module.css";
import smallPrint from "./SmallPrint.module.css";
import { Wordings } from "./Wordings";

interface Props {
  pile: Pile;
  batches: Batch[];
  showsNames: boolean;
  onChange: (batch: Batch) => void;
}

/** The sure verdicts and the teacher's own marks, with the highest marks first. */
export function MarkedList({ pile, batches, showsNames, onChange }: Props): ReactElement {
  const t = useTranslations("marks");
  const inTeams = useInTeams();
  const { outOf, question } = pile;
  const rows = batches.map((batch) => ({ batch, members: membersOf(batch, pile.answers) }));
  const byMarks = [...collect(rows, ({ members: [one] }) => (one ? standingOf(one).marks : 0))];
  if (rows.length === 0) return <p className={styles.none}>{t("desk.noneMarked")}</p>;
  return (
    <>
      {byMarks
        .sort(([one], [other]) => other - one)
        .map(([marks, alike]) => (
          <section key={marks} className={styles.marked}>
            <h3>
              {t("outOf", { score: marks, outOf })}{" "}
              <span className={smallPrint.count}>
                {t(inTeams ? "teams.count" : "pupilCount", {
                  count: countGiven(alike.flatMap(({ members }) => members)),
                })}
              </span>
            </h3>
            {alike.map(({ batch, members }) => (
              <div key={batch.wordings[0]} className={styles.markedBatch}>
                <Wordings
                  answers={members}
                  telling={batch.telling}
                  language={question.language}
                  showsNames={showsNames}
                />
                <div>
                  <Button
                    aria-label={t("answer.act", {
                      action: t("rulings.change"),
                      typed: members[0]?.typed ?? "",
                    })}
                    onClick={() => onChange(batch)}
                  >
                    {t("rulings.change")}
                  </Button>
                  {members.every(({ ruled }) => ruled) && (
                    <span className={smallPrint.aside}>{t("ruled")}</span>
                  )}
                </div>
                <Remark comment={sharedComment(members)} />
              </div>
            ))}
          </section>
        ))}
    </>
  );
}
