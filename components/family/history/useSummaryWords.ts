import { useFormatter, useTranslations } from "use-intl";
import { planName } from "@/components/spacemaths/plan-name";
import { clockTime } from "@/lib/common/clock-time";
import type { Seats } from "@/lib/play/seat";
import type { GameSummary } from "@/lib/family/history/past-game";
import { winnersOf } from "@/lib/show/scores";
import type { Score } from "@/lib/show/scores";
import { useNameOf } from "./Who";

export interface SummaryWords {
  headline: string;
  detail: string;
}

function line(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join(" · ");
}

/** Who won or what was scored, and on what. */
export function useSummaryWords(): (summary: GameSummary, seats: Seats) => SummaryWords {
  const t = useTranslations("history.summary");
  const simon = useTranslations("simon");
  const spacemaths = useTranslations("spacemaths");
  const format = useFormatter();
  const nameOf = useNameOf();
  return (summary, seats) => {
    switch (summary.game) {
      case "show":
      case "together": {
        const scores: Pick<Score, "playerId" | "total" | "place">[] = summary.scores;
        const count = scores[0]?.total ?? 0;
        const detail = line(
          ...new Set(
            summary.game === "show" ? summary.scores.map(({ subject }) => subject) : summary.rounds,
          ),
        );
        if (scores.length === 1) return { headline: t("points", { count }), detail };
        const winners = winnersOf(scores);
        const names = format.list(winners.map(({ playerId }) => nameOf(seats[playerId])));
        const win = t(winners.length > 1 ? "shared" : "won", { names });
        return { headline: winners.length > 0 ? win : t("noPoints"), detail };
      }
      case "mastermind":
        return {
          headline: t(summary.ending === "won" ? "broken" : "unbroken", {
            count: summary.attempts,
          }),
          detail: line(
            t("colours", { count: summary.setup.colours }),
            clockTime(summary.ms),
            summary.coached && t("coached"),
          ),
        };
      case "spacemaths":
        return {
          headline: t("right", { score: summary.score, asked: summary.asked }),
          detail: planName(summary.plan, spacemaths),
        };
      case "simon":
        return {
          headline: t("length", { length: summary.length }),
          detail: line(simon(`modes.${summary.mode}`), !summary.timed && t("untimed")),
        };
      case "practice":
        return {
          headline: t("right", { score: summary.score, asked: summary.asked }),
          detail: summary.subject || t("missed"),
        };
    }
  };
}
