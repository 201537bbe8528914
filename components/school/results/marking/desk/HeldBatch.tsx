import { useRef, useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useInTeams } from "@/components/school/results/desk";
import { useSettled } from "@/components/play/input/useSettled";
import { MarkButtons, MOST_BY_KEY } from "@/components/school/results/marking/MarkButtons";
import { PointTicks } from "@/components/school/results/marking/PointTicks";
import { Button } from "@/components/ui/Button";
import { rulesOf } from "@/lib/quiz/types/types";
import { precedentOf, standingOf } from "@/lib/school/results/desk/batches";
import type { Batch } from "@/lib/school/results/desk/batches";
import { countGiven, sharedComment } from "@/lib/school/results/desk/piles";
import { offerForTicks, offerOfJudge } from "@/lib/school/results/desk/presses";
import type { Award } from "@/lib/school/results/typed-groups";
import { BatchComment } from "./BatchComment";
import styles from "./HeldBatch.module.css";
import smallPrint from "./SmallPrint.module.css";
import surfaceStyles from "./Surface.module.css";
import { Doubt } from "./Doubt";
import { PileKey } from "./PileKey";
import { focusNext, focusSurface, Surface } from "./Surface";
import type { DeskWork } from "./useMarking";
import { Wordings } from "./Wordings";

/** One for each point that a question can have. */
const POINT_KEYS = [..."abcdefghijklmnopqrst"];

interface Props {
  desk: DeskWork;
  batch: Batch;
  showsNames: boolean;
}

/** The answers in front of the teacher, with their key and all that one press can do to them. */
export function HeldBatch({ desk, batch, showsNames }: Props): ReactElement {
  const t = useTranslations("marks");
  const inTeams = useInTeams();
  const { pile, tray, members } = desk;
  const { question, outOf } = pile;
  const { marksForTicks } = rulesOf(question).results;
  const isSeen = useSettled(desk.turn);
  const sheet = useRef<HTMLDivElement>(null);
  const precedent = precedentOf(batch, pile);
  const standing = members[0] && standingOf(members[0]);
  const [ticked, setTicked] = useState<boolean[]>();
  const proposed = ticked ? undefined : precedent?.ruled;
  const ticks = question.parts.map(
    (_, at) => (ticked ?? (proposed ?? standing)?.parts)?.[at] ?? false,
  );
  const agreed = tray === "waiting" && !marksForTicks ? offerOfJudge(members) : undefined;
  const offered = proposed ?? agreed ?? offerForTicks(pile, ticks, ticked !== undefined);
  const [count, comment] = [countGiven(members), sharedComment(members)];
  const heading = t(precedent ? "desk.proposal" : `desk.${inTeams ? "alikeTeams" : "alike"}`, {
    count,
    marks: precedent?.ruled?.marks ?? 0,
    outOf,
  });

  /** A press counts once there has been time to see the batch. Leaving the comment saves it first. */
  function press(act: () => void): void {
    focusSurface();
    if (isSeen) act();
  }
  const give = (award: Award | undefined): void => press(() => desk.give(award));
  const giveMarks = (marks: number): void =>
    give({ marks, parts: marksForTicks?.(ticks, outOf) === marks ? ticks : undefined });
  const tick = (place: number): void => setTicked(ticks.map((is, at) => is !== (at === place)));
  const leave = (): void => press(tray === "waiting" ? desk.skip : () => desk.hold(undefined));

  const digits = outOf > MOST_BY_KEY ? [] : Array.from({ length: outOf + 1 }, (_, marks) => marks);
  const letters = marksForTicks ? POINT_KEYS.slice(0, ticks.length) : [];
  const keys = {
    ...Object.fromEntries(digits.map((marks) => [marks, () => giveMarks(marks)])),
    ...Object.fromEntries(letters.map((letter, at) => [letter, () => tick(at)])),
    enter: offered && (() => give(offered)),
    arrowright: leave,
    w: () => sheet.current?.querySelector("textarea")?.focus(),
    v: () => focusNext("v"),
    x: () => focusNext("x"),
  };

  return (
    <Surface label={`${heading} ${members.map(({ typed }) => typed).join("; ")}`} keys={keys}>
      <PileKey
        pile={pile}
        points={
          marksForTicks && (
            <PointTicks question={question} ticks={ticks} keys={letters} onTick={tick} />
          )
        }
      />
      <div ref={sheet} className={surfaceStyles.sheet} tabIndex={0}>
        <header className={precedent ? styles.proposal : styles.heading}>
          <div>
            <h3>{heading}</h3>
            {tray === "waiting" && !precedent && <Doubt answers={members} />}
            {tray === "waiting" && marksForTicks && !offered && (
              <p className={smallPrint.aside}>{t("desk.noPoint")}</p>
            )}
            {precedent && (
              <p className={styles.precedent}>
                {t(batch.proposal?.isEarlier ? "desk.earlierPrecedent" : "desk.precedent")}{" "}
                <q dir="auto">{precedent.typed}</q>
              </p>
            )}
          </div>
          {precedent && members.length > 1 && (
            <Button onClick={() => press(desk.decline)}>{t("desk.decline")}</Button>
          )}
        </header>
        <Wordings
          answers={members}
          telling={batch.telling}
          language={question.language}
          showsNames={showsNames}
          onSplitOff={(wording) => press(() => desk.splitOff(wording))}
        />
        <BatchComment
          questionId={question.id}
          count={count}
          stored={comment}
          onSave={desk.comment}
          onReuse={(text) => press(() => desk.comment(text))}
        />
      </div>
      <div className={styles.bar} aria-disabled={!isSeen}>
        <MarkButtons
          label={t("giving.marksOutOf", { outOf })}
          outOf={outOf}
          given={members.every(({ ruled }) => ruled) ? standing?.marks : undefined}
          standing={tray === "marked" ? standing?.marks : proposed?.marks}
          onGive={giveMarks}
        />
        {offered && (
          <Button tone="primary" icon="check" onClick={() => give(offered)}>
            {t("desk.give", { count: offered.marks })}
          </Button>
        )}
        {members.some(({ ruled }) => ruled) && (
          <Button onClick={() => give(undefined)}>{t("desk.takeBack")}</Button>
        )}
        <Button tone="quiet" className={styles.leave} onClick={leave}>
          {t(tray === "waiting" ? "desk.skip" : "desk.toList")}
        </Button>
      </div>
    </Surface>
  );
}
