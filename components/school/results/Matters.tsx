import { useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { waitingAmong } from "@/lib/school/results/matters";
import type { Matter } from "@/lib/school/results/matters";
import { waitingIn } from "@/lib/school/results/results";
import styles from "./Answers.module.css";
import { Asked } from "./Asked";
import { Card, CatchUp } from "./Card";
import { useDesk } from "./desk";
import { DeskRow } from "./DeskRow";
import { DropRow } from "./DropRow";
import { GroupRow } from "./GroupRow";
import { LateRow } from "./LateRow";
import { OwnRow } from "./OwnRow";
import { useHeld } from "./useHeld";

const SHOWN_AT_FIRST = 5;
const RULINGS_AT_FIRST = 10;

const keyOf = ({ key }: Matter): string => key;

function MatterRow({ matter }: { matter: Matter }): ReactElement {
  const { question } = matter;
  switch (matter.kind) {
    case "typed":
      return <GroupRow question={question} group={matter.group} namesGap />;
    case "desk":
      return <DeskRow question={question} />;
    case "own":
      return <OwnRow question={question} pupil={matter.pupil} covers={matter.covers} />;
    case "late":
      return <LateRow question={question} late={matter.late} />;
    case "question":
      return <DropRow question={question} />;
  }
}

function MatterList({ matters }: { matters: Matter[] }): ReactElement {
  return (
    <ul className={styles.matters}>
      {matters.map((matter) => (
        <li key={matter.key}>
          <Asked question={matter.question} />
          <MatterRow matter={matter} />
        </li>
      ))}
    </ul>
  );
}

/** A decided answer stays in its place, and new ones appear only when the teacher asks. */
export function ToDecide({ matters }: { matters: Matter[] }): ReactElement | null {
  const t = useTranslations("marks.decide");
  const { isClosed, pupils } = useDesk().results;
  const waiting = waitingAmong(matters);
  const { keys, fresh, catchUp } = useHeld(waiting.map(keyOf));
  const [showsAll, setShowsAll] = useState(false);
  const [wasClosed] = useState(isClosed);
  if (wasClosed && keys.length + fresh.length === 0) return null;
  const shown = showsAll ? keys : keys.slice(0, SHOWN_AT_FIRST);
  // Answers are counted, as everywhere else, and not rows: one answer may have two gaps in doubt.
  const [toMark, late] = [waitingIn(pupils), waiting.filter(({ kind }) => kind === "late").length];
  const counts = [
    (toMark > 0 || late === 0) && t("waiting", { count: toMark }),
    late > 0 && t("late", { count: late }),
  ];
  const showNew = (): void => {
    catchUp();
    setShowsAll(true);
  };
  return (
    <Card
      title={t("title")}
      aside={counts.filter(Boolean).join(" · ")}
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
  const t = useTranslations("marks");
  const [showsAll, setShowsAll] = useState(false);
  // Those on one pupil's answer come last, since there may be hundreds.
  const ruled = matters
    .filter(({ isRuled }) => isRuled)
    .sort((one, other) => Number(one.kind === "own") - Number(other.kind === "own"));
  if (ruled.length === 0) return null;
  const shown = showsAll ? ruled : ruled.slice(0, RULINGS_AT_FIRST);
  return (
    <Card title={t("rulings.title")} about={t("rulings.about")}>
      <MatterList matters={shown} />
      {shown.length < ruled.length && (
        <Button icon="down" className={styles.more} onClick={() => setShowsAll(true)}>
          {t("decide.showAll", { count: ruled.length })}
        </Button>
      )}
    </Card>
  );
}
