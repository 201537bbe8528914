import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import type { TogetherOptions } from "@/lib/together/plan";
import type { RoundFace, ShownEntrant } from "@/lib/together/views";
import { JokerCard } from "./Art";
import { Fitted } from "./Fitted";
import { Names } from "./Names";
import styles from "./RoundCard.module.css";
import { usePop } from "./sounds";

interface Props {
  round: RoundFace;
  jokers: ShownEntrant[];
  options: TogetherOptions;
}

/** A round's name in lights, and who has played a joker on it. */
export function RoundCard({ round, jokers, options }: Props): ReactElement {
  const t = useTranslations();
  usePop(jokers.length);
  return (
    <div className={styles.card}>
      <div className={styles.sign}>
        <p className={styles.number}>
          {t("together.round", { number: round.number, count: round.count })}
        </p>
        <Fitted mostEms={5.5}>
          <h2 dir="auto">{round.name}</h2>
        </Fitted>
        <p className={styles.length}>
          {t("common.questionCount", { count: round.questionCount })}
          {options.holdsReveals && <> · {t("togetherBoard.round.held")}</>}
        </p>
      </div>
      {options.hasJokers && (
        <Fitted mostEms={1.5} className={styles.jokers}>
          <JokerCard />
          <p>{t(`togetherBoard.round.${jokers.length > 0 ? "jokers" : "playJoker"}`)}</p>
          {jokers.length > 0 && <Names entrants={jokers} />}
        </Fitted>
      )}
    </div>
  );
}
