import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Review } from "@/components/play/review/Review";
import { classes } from "@/components/ui/classes";
import type { Seats } from "@/lib/play/seat";
import { closeAnswers } from "@/lib/show/rulings";
import type { Turn } from "@/lib/show/view";
import styles from "./Results.module.css";
import { RulingButton } from "./RulingButton";
import type { OnRule } from "./RulingButton";

interface Props {
  turns: Turn[];
  seats: Seats;
  onRule: OnRule | undefined;
}

/** The answers most worth a second look. They are not printed, since the rounds list them too. */
export function CloseAnswers({ turns, seats, onRule }: Props): ReactElement | null {
  const t = useTranslations("results.close");
  const close = closeAnswers(turns);
  if (close.length === 0) return null;
  return (
    <section id="close" aria-label={t("title")} className={classes(styles.close, "screen-only")}>
      <Review
        label={t("title")}
        ruledBy="players"
        heading={
          <>
            <h2>{t("title")}</h2>
            {onRule && <p className={styles.advice}>{t("advice")}</p>}
          </>
        }
        answers={close.map((played) => ({
          ...played,
          note: "",
          number: played.question + 1,
          who: seats[played.playerId]?.name,
          action: onRule && <RulingButton played={played} onRule={onRule} />,
        }))}
      />
    </section>
  );
}
