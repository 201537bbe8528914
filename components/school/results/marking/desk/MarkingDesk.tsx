import { useMemo, useState } from "react";
import type { KeyboardEvent, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useDesk } from "@/components/school/results/desk";
import type { MarkingStart } from "@/components/school/results/desk";
import { useAdjuster } from "@/components/school/results/marking/Adjusting";
import { isTyping } from "@/components/school/results/marking/Marker";
import { Saving } from "@/components/school/results/marking/Saving";
import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { SelectField, Tick } from "@/components/ui/Field";
import { shortcutKey } from "@/components/ui/keys";
import { answersIn } from "@/lib/school/results/desk/batches";
import { countGiven, countLeft, pilesOf } from "@/lib/school/results/desk/piles";
import type { Pile } from "@/lib/school/results/desk/piles";
import styles from "./MarkingDesk.module.css";
import surfaceStyles from "./Surface.module.css";
import { HeldBatch } from "./HeldBatch";
import { MarkedList } from "./MarkedList";
import { PileEnd } from "./PileEnd";
import { PileKey } from "./PileKey";
import { focusSurface, Surface } from "./Surface";
import { useMarking } from "./useMarking";
import { usePileName } from "./usePileName";

interface Props {
  start: MarkingStart;
  onClose: () => void;
}

function OpenDesk(props: Props & { piles: Pile[]; first: Pile }): ReactElement {
  const { piles, first, start, onClose } = props;
  const t = useTranslations();
  const nameOf = usePileName();
  const desk = useMarking(piles, first, start.wording);
  const [showsNames, setShowsNames] = useState(false);
  const { pile, tray, turn, batches, held, undo } = desk;
  const counts = { waiting: pile.waiting, marked: countGiven(answersIn(pile, "marked")) };
  const left = countLeft(piles);

  function onKeyDown(event: KeyboardEvent): void {
    const isChord = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key === "z";
    if (isTyping(event) && !(event.target as Element).matches("[data-marks]")) return;
    if (!isChord && shortcutKey(event) !== "u") return;
    event.preventDefault();
    if (!event.repeat) undo?.();
  }

  function surface(): ReactElement {
    if (held) return <HeldBatch key={turn} desk={desk} batch={held} showsNames={showsNames} />;
    if (batches && tray === "waiting")
      return <PileEnd key={turn} desk={desk} piles={piles} onClose={onClose} />;
    return (
      <Surface key={turn} label={nameOf(pile)}>
        <PileKey pile={pile} />
        {batches ? (
          <div className={surfaceStyles.sheet}>
            <MarkedList {...{ pile, batches, showsNames }} onChange={desk.hold} />
          </div>
        ) : (
          <p className={styles.sorting}>{t("marks.desk.sorting")}</p>
        )}
      </Surface>
    );
  }

  return (
    <Dialog title={t("marks.desk.title")} onClose={onClose} className={styles.dialog}>
      <div className={styles.desk} onKeyDown={onKeyDown}>
        <div className={styles.top}>
          <SelectField
            label={t("marks.columns.question")}
            hideLabel
            value={pile.key}
            onChange={({ target }) => desk.open(piles[target.selectedIndex] ?? pile)}
          >
            {piles.map((one) => (
              <option key={one.key} value={one.key}>
                {nameOf(one)}
              </option>
            ))}
          </SelectField>
          <div className={styles.trays}>
            {(["waiting", "marked"] as const).map((one) => (
              <Button
                key={one}
                tone="quiet"
                aria-pressed={one === tray}
                onClick={() => desk.open(pile, one)}
              >
                {t(`marks.desk.trays.${one}`, { count: counts[one] })}
              </Button>
            ))}
          </div>
          <Tick
            label={t("marks.desk.names")}
            checked={showsNames}
            onChange={({ target }) => setShowsNames(target.checked)}
            onClick={({ detail }) => detail > 0 && focusSurface()}
          />
        </div>
        {surface()}
        <div className={styles.foot}>
          <Button
            icon="undo"
            aria-disabled={!undo}
            onClick={({ detail }) => detail < 2 && undo?.()}
          >
            {t("common.undo")}
          </Button>
          <b role="status">{t("marks.desk.leftInAll", { count: left })}</b>
          <p className={styles.keys}>
            {t.rich("marks.desk.keys", { kbd: (key) => <kbd>{key}</kbd> })}
          </p>
          <Saving />
        </div>
      </div>
    </Dialog>
  );
}

/** Where typed answers are marked: a question at a time, and those that say the same together. */
export function MarkingDesk(props: Props): ReactElement | null {
  const { questions } = useDesk().results;
  const { rulings } = useAdjuster();
  const piles = useMemo(
    () => questions.flatMap((question) => pilesOf(question, rulings)),
    [questions, rulings],
  );
  const own = piles.filter(({ question }) => question.id === props.start.questionId);
  const first = own.find(({ waiting }) => waiting > 0) ?? own[0] ?? piles[0];
  return first ? <OpenDesk {...props} piles={piles} first={first} /> : null;
}
