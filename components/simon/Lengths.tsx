import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { LIVES } from "@/lib/simon/rules";
import type { SimonState } from "@/lib/simon/rules";
import { Shape } from "./Pictures";
import styles from "./Simon.module.css";

/** The length so far, the way to the goal, the lives left and the best to beat. */
export function Lengths({ state, best }: { state: SimonState; best: number }): ReactElement {
  const t = useTranslations("simon");
  const { length, lives } = state;
  const { goal, mode } = state.setup;
  const marks = (count: number, filled: number, name: "yellow" | "heart"): ReactElement[] =>
    Array.from({ length: count }, (_, at) => (
      <span key={at} data-filled={at < filled}>
        <Shape name={name} />
      </span>
    ));
  return (
    <div className={styles.tally}>
      <p
        role="img"
        className={styles.length}
        aria-label={goal === "endless" ? t("length", { length }) : t("lengthOf", { length, goal })}
      >
        <strong>{length}</strong>
        {goal !== "endless" && ` / ${goal}`}
      </p>
      {mode === "listen" && (
        <p role="img" className={styles.lives} aria-label={t("lives", { lives })}>
          {marks(LIVES.listen, lives, "heart")}
        </p>
      )}
      <p className={styles.best} data-beaten={length > best}>
        <Shape name="cup" /> {t("best", { length: Math.max(best, length) })}
      </p>
      {goal !== "endless" && <p className={styles.stars}>{marks(goal, length, "yellow")}</p>}
    </div>
  );
}
