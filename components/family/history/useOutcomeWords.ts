import { useFormatter, useTranslations } from "use-intl";
import { planName } from "@/components/spacemaths/plan-name";
import { clockTime } from "@/lib/common/clock-time";
import type { Seats } from "@/lib/play/seat";
import type { Outcome } from "@/lib/family/history/outcome";
import { useNameOf } from "./Who";

export interface OutcomeWords {
  headline: string;
  detail: string;
}

function line(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join(" · ");
}

/** Who won or what was scored, and on what. */
export function useOutcomeWords(): (outcome: Outcome, seats: Seats) => OutcomeWords {
  const t = useTranslations("history.outcome");
  const simon = useTranslations("simon");
  const spacemaths = useTranslations("spacemaths");
  const format = useFormatter();
  const nameOf = useNameOf();
  return (outcome, seats) => {
    switch (outcome.game) {
      case "show": {
        const { scores } = outcome;
        const count = scores[0]?.total ?? 0;
        const detail = line(...new Set(scores.map(({ subject }) => subject)));
        if (scores.length === 1) return { headline: t("points", { count }), detail };
        const winners = scores.filter(({ place }) => place === 1);
        const names = format.list(winners.map(({ playerId }) => nameOf(seats[playerId])));
        const win = t(winners.length > 1 ? "shared" : "won", { names });
        return { headline: count > 0 ? win : t("noPoints"), detail };
      }
      case "mastermind":
        return {
          headline: t(outcome.ending === "won" ? "broken" : "unbroken", {
            count: outcome.attempts,
          }),
          detail: line(
            t("colours", { count: outcome.setup.colours }),
            clockTime(outcome.ms),
            outcome.coached && t("coached"),
          ),
        };
      case "spacemaths":
        return {
          headline: t("right", { score: outcome.score, asked: outcome.asked }),
          detail: planName(outcome.plan, spacemaths),
        };
      case "simon":
        return {
          headline: t("length", { length: outcome.length }),
          detail: line(simon(`modes.${outcome.mode}`), !outcome.timed && t("untimed")),
        };
      case "practice":
        return {
          headline: t("right", { score: outcome.score, asked: outcome.asked }),
          detail: outcome.subject || t("missed"),
        };
    }
  };
}
