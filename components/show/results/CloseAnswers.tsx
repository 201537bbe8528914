import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { classes } from "@/components/ui/classes";
import type { Seats } from "@/lib/play/seat";
import { answerOf } from "@/lib/play/round/round";
import { closeAnswers } from "@/lib/show/rulings";
import type { Turn } from "@/lib/show/view";
import styles from "./CloseAnswers.module.css";
import { RulingButton, Standing } from "./Ruling";
import type { OnRule } from "./Ruling";

interface Props {
  turns: Turn[];
  seats: Seats;
  onRule: OnRule | undefined;
}

/** The answers most worth a second look. Paper has them once, in their rounds. */
export function CloseAnswers({ turns, seats, onRule }: Props): ReactElement | null {
  const t = useTranslations("results");
  const close = closeAnswers(turns);
  if (close.length === 0) return null;
  return (
    <section aria-labelledby="close" className={classes(styles.close, "screen-only")}>
      <h2 id="close">{t("close.title")}</h2>
      {onRule && <p className={styles.soft}>{t("close.advice")}</p>}
      <ul>
        {close.map((played) => {
          const { round, question, playerId, text, answer, language, outcome } = played;
          return (
            <li key={`${round}/${question}`}>
              <div className={styles.asked}>
                <p>
                  <bdi className={styles.who}>{seats[playerId]?.name}</bdi>{" "}
                  <bdi lang={language} className="as-written">
                    {text}
                  </bdi>
                </p>
                <dl>
                  <dt>{t("columns.typed")}</dt>
                  <dd lang={language}>
                    <bdi>{answerOf(outcome)?.typed || t("aloud")}</bdi>
                  </dd>
                  <dt>{t("columns.answer")}</dt>
                  <dd lang={language}>
                    <bdi>{answer}</bdi>
                  </dd>
                </dl>
              </div>
              <Standing outcome={outcome} />
              <RulingButton played={played} onRule={onRule} />
            </li>
          );
        })}
      </ul>
    </section>
  );
}
