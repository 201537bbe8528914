import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { sittingLength } from "@/lib/family/practice/order";
import type { Learner } from "@/lib/family/practice/order";
import styles from "./Setup.module.css";

/** What a player has missed: what is due, what waits for another day, and what is learned. */
export function MissedPile(props: { learner: Learner; onStart: () => void }): ReactElement {
  const t = useTranslations("practice.missed");
  const { due, resting, learned } = props.learner.missed;
  const length = sittingLength(props.learner);
  const lines = [
    due > length && t("atATime", { count: length }),
    due > 0 && t("rule"),
    due + resting === 0 && t("none"),
    resting > 0 && t("resting", { count: resting }),
    learned > 0 && t("learned", { count: learned }),
  ];
  return (
    <section className={styles.missed} aria-label={t("subject")}>
      {due > 0 && (
        <Button tone="primary" large icon="undo" onClick={props.onStart}>
          {t("start", { count: due })}
        </Button>
      )}
      {due === 0 && resting > 0 && <h2>{t("doneToday")}</h2>}
      <p>{lines.filter(Boolean).join(" ")}</p>
    </section>
  );
}
