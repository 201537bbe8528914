"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Link } from "@/components/ui/Link";
import { LocalTime } from "@/components/ui/LocalTime";
import type { Best, PlayerBests } from "@/lib/family/history/league";
import { resultsPath } from "@/lib/family/history/past-game";
import styles from "./Sheets.module.css";
import { useSummaryWords } from "./useSummaryWords";
import type { SummaryWords } from "./useSummaryWords";
import { Who } from "./Who";

export function Bests({ players }: { players: PlayerBests[] }): ReactElement {
  const t = useTranslations("history.bests");
  return (
    <section className={styles.bests}>
      <h2>{t("title")}</h2>
      {players.map((player) => (
        <section key={player.playerId} aria-label={player.name} className={styles.card}>
          <h3>
            <Who player={player} />
          </h3>
          <dl>
            {player.bests.map((best) => (
              <OneBest key={best.contest} best={best} playerId={player.playerId} />
            ))}
          </dl>
        </section>
      ))}
    </section>
  );
}

function useBestWords(best: Best, playerId: string): SummaryWords & { helps?: string[] } {
  const t = useTranslations();
  const { summary, contest } = best;
  const usual = useSummaryWords()(summary, {});
  if (summary.game === "mastermind")
    return { ...usual, headline: t("history.summary.attempts", { count: summary.attempts }) };
  if (summary.game === "simon")
    return { ...usual, detail: "", helps: summary.timed ? [] : [t("history.summary.untimed")] };
  const score = summary.game === "show" && summary.scores.find((one) => one.playerId === playerId);
  if (!score) return usual;
  const { special, general, total, subject } = score;
  const isRound = contest === "round";
  const isGeneral = isRound && general > special;
  // The "easier" help affects only general knowledge, so a special round leaves it out.
  const helps = score.helps.filter((help) => help !== "easier" || !isRound || isGeneral);
  return {
    headline: t("history.summary.points", { count: isRound ? Math.max(special, general) : total }),
    detail: isGeneral ? t("common.kinds.general") : subject,
    helps: helps.map((help) => t(`history.bests.helps.${help}`)),
  };
}

function OneBest({ best, playerId }: { best: Best; playerId: string }): ReactElement {
  const t = useTranslations("history.bests");
  const { headline, detail, helps = [] } = useBestWords(best, playerId);
  return (
    <div>
      <dt>{t(best.contest)}</dt>
      <dd>
        <Link href={resultsPath(best.summary.game, best.playId)}>{headline}</Link>
        {detail && <p>{detail}</p>}
        <p>
          <LocalTime at={best.playedAt} dateOnly />
        </p>
        {helps.length > 0 && (
          <p>
            <i>{t("withHelp", { helps: helps.join(", ") })}</i>
          </p>
        )}
      </dd>
    </div>
  );
}
