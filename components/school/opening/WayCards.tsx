import { useId } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Icon } from "@/components/ui/Icon";
import type { IconName } from "@/components/ui/Icon";
import { countIn } from "@/lib/school/opening/draft";
import { availableTo, isRuledOut, WAYS } from "@/lib/school/opening/ways";
import type { Way } from "@/lib/school/opening/ways";
import type { Drafting } from "./useDrafting";
import styles from "./WayCards.module.css";

const ICONS: Record<Way, IconName> = { test: "edit", race: "clock", together: "screen" };

/** What this way would make of the chosen quizzes. */
function Size({ draft, stock, picked, way }: Drafting & { way: Way }): ReactElement | null {
  const t = useTranslations("rooms.form.size");
  if (stock.questionCount === 0) return null;
  if (isRuledOut(way, stock)) return <span className={styles.caveat}>{t("noneForClock")}</span>;
  const available = availableTo(way, stock);
  const rounds = way === "together" ? picked : [stock];
  const count = rounds.reduce((sum, round) => sum + countIn(draft, way, round), 0);
  const leftOut = stock.questionCount - available;
  const hasMarks = way === "test" && count === available;
  return (
    <>
      <b>
        {t(count < available ? "drawn" : "all", { count, available })}
        {rounds.length > 1 && ` · ${t("rounds", { count: rounds.length })}`}
        {hasMarks && ` · ${t("marks", { count: stock.marks })}`}
      </b>{" "}
      {leftOut > 0 && <span className={styles.caveat}>{t("leftOut", { count: leftOut })}</span>}
    </>
  );
}

export function WayCards(drafting: Drafting): ReactElement {
  const { draft, stock, set } = drafting;
  const t = useTranslations("rooms.form");
  const id = useId();
  return (
    <fieldset className={styles.ways}>
      <legend>{t("way")}</legend>
      <div>
        {WAYS.map((way) => (
          <label key={way} data-chosen={draft.way === way} data-out={isRuledOut(way, stock)}>
            <input
              type="radio"
              name={id}
              checked={draft.way === way}
              disabled={isRuledOut(way, stock)}
              aria-label={t(`ways.${way}`)}
              aria-describedby={`${id}-${way}`}
              onChange={() => set({ way })}
            />
            <span className={styles.name}>
              {t(`ways.${way}`)}
              <Icon name={ICONS[way]} />
            </span>
            <span id={`${id}-${way}`} className={styles.about}>
              <span>{t(`wayHints.${way}`)}</span> <Size {...drafting} way={way} />
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
