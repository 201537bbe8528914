import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Review } from "@/components/play/review/Review";
import { playedIn } from "@/lib/show/rulings";
import type { Turn } from "@/lib/show/view";
import styles from "./Results.module.css";
import { RulingButton } from "./RulingButton";
import type { OnRule } from "./RulingButton";

interface Props {
  turn: Turn;
  name: string;
  /** Absent on a device that may only read. */
  onRule: OnRule | undefined;
}

export function TurnResults({ turn, name, onRule }: Props): ReactElement {
  const t = useTranslations("results");
  const { round, subject } = turn;
  return (
    <Review
      label={`${name}: ${subject}`}
      className={styles.turn}
      ruledBy="players"
      heading={
        <>
          <h2>
            <bdi>{name}</bdi>: <bdi>{subject}</bdi>
          </h2>
          <p>{t("tally", { score: round.score, passes: round.passes })}</p>
        </>
      }
      answers={playedIn(turn).map((played) => ({
        ...played,
        note: "",
        action: onRule && <RulingButton played={played} onRule={onRule} quiet />,
      }))}
    />
  );
}
