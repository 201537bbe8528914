import { useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { waitingAmong } from "@/lib/school/results/matters";
import type { Matter } from "@/lib/school/results/matters";
import styles from "./Answers.module.css";
import { Asked } from "./Asked";
import { Card, CatchUp } from "./Card";
import { useDesk } from "./desk";
import { DropRow } from "./DropRow";
import { GroupRow } from "./GroupRow";
import { LateRow } from "./LateRow";
import { useHeld } from "./useHeld";

const SHOWN_AT_FIRST = 5;

const keyOf = ({ key }: Matter): string => key;

function MatterList({ matters }: { matters: Matter[] }): ReactElement {
  return (
    <ul className={styles.matters}>
      {matters.map((matter) => (
        <li key={matter.key}>
          <Asked question={matter.question} />
          {matter.kind === "typed" && <GroupRow question={matter.question} group={matter.group} />}
          {matter.kind === "late" && <LateRow late={matter.late} />}
          {matter.kind === "question" && <DropRow question={matter.question} />}
        </li>
      ))}
    </ul>
  );
}

/** A decided answer stays in its place, and new ones appear only when the teacher asks. */
export function ToDecide({ matters }: { matters: Matter[] }): ReactElement | null {
  const t = useTranslations("marks.decide");
  const { isClosed } = useDesk().results;
  const waiting = waitingAmong(matters);
  const { keys, fresh, catchUp } = useHeld(waiting.map(keyOf));
  const [showsAll, setShowsAll] = useState(false);
  const [wasClosed] = useState(isClosed);
  if (wasClosed && keys.length + fresh.length === 0) return null;
  const shown = showsAll ? keys : keys.slice(0, SHOWN_AT_FIRST);
  const showNew = (): void => {
    catchUp();
    setShowsAll(true);
  };
  return (
    <Card
      title={t("title")}
      aside={t("waiting", { count: waiting.length })}
      about={t("about")}
      tools={
        (!wasClosed || fresh.length > 0) && (
          <CatchUp isBehind={fresh.length > 0} onClick={showNew}>
            {t("showNew", { count: fresh.length })}
          </CatchUp>
        )
      }
    >
      {shown.length > 0 && (
        <MatterList
          matters={shown.flatMap((key) => matters.find((one) => one.key === key) ?? [])}
        />
      )}
      {shown.length < keys.length && (
        <Button icon="down" className={styles.more} onClick={() => setShowsAll(true)}>
          {t("showAll", { count: keys.length })}
        </Button>
      )}
    </Card>
  );
}

export function Rulings({ matters }: { matters: Matter[] }): ReactElement | null {
  const t = useTranslations("marks.rulings");
  const ruled = matters.filter(({ isRuled }) => isRuled);
  if (ruled.length === 0) return null;
  return (
    <Card title={t("title")}>
      <MatterList matters={ruled} />
    </Card>
  );
}
