import { useState } from "react";
import type { ReactElement } from "react";
import { useLocale, useTranslations } from "use-intl";
import { Tick } from "@/components/ui/Field";
import { neverJoined, waitingIn } from "@/lib/school/results/results";
import { BY_NAME, sortPupils } from "@/lib/school/results/pupil-order";
import type { PupilOrder } from "@/lib/school/results/pupil-order";
import { DrawnInBrowser } from "@/components/ui/DrawnInBrowser";
import { Card, CatchUp } from "./Card";
import { useDesk } from "./desk";
import { MarkKey } from "./MarkKey";
import { MarksTable } from "./MarksTable";
import styles from "./Results.module.css";
import { useHeld } from "./useHeld";

/** Marks update in place. Rows move only when the teacher sorts or makes a ruling. */
export function Pupils(): ReactElement {
  const t = useTranslations("marks");
  const locale = useLocale();
  const { results } = useDesk();
  const [{ pupils, questions, isClosed }, absent] = [results, neverJoined(results)];
  const waiting = waitingIn(pupils);
  const [order, setOrder] = useState(BY_NAME);
  const [showsTyped, setShowsTyped] = useState(false);
  const wanted = sortPupils(pupils, order, locale, questions).map(({ playerId }) => playerId);
  const { keys, fresh, catchUp } = useHeld(wanted, JSON.stringify([order, results.version]));
  const rows = [...keys, ...fresh].flatMap(
    (key) => pupils.find(({ playerId }) => playerId === key) ?? [],
  );
  const isBehind = rows.some(({ playerId }, at) => playerId !== wanted[at]);
  const sort = (by: PupilOrder["by"]): void =>
    setOrder({ by, isReversed: by === order.by && !order.isReversed });

  return (
    <Card
      title={t("table.title")}
      aside={waiting > 0 ? t("provisionalCount", { count: waiting }) : undefined}
      about={t(pupils.length > 0 ? "table.hint" : "nobody")}
      tools={
        <>
          {(!isClosed || isBehind) && (
            <CatchUp isBehind={isBehind} onClick={catchUp}>
              {t("table.sortAgain")}
            </CatchUp>
          )}
          <Tick
            label={t("table.showTyped")}
            checked={showsTyped}
            onChange={(event) => setShowsTyped(event.target.checked)}
          />
        </>
      }
    >
      {pupils.length > 0 && (
        <DrawnInBrowser size={pupils.length * questions.length}>
          <MarksTable rows={rows} order={order} showsTyped={showsTyped} onSort={sort} />
          <MarkKey results={results} />
        </DrawnInBrowser>
      )}
      {results.teams.length > 0 && <p className={styles.absent}>{t("teams.about")}</p>}
      {results.hasExtraPoints && <p className={styles.absent}>{t("plainMarks")}</p>}
      {absent.length > 0 && (
        <p className={styles.absent}>{t("absent", { names: absent.join(", ") })}</p>
      )}
    </Card>
  );
}
