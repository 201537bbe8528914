import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { LinkButton } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import type { Seats } from "@/lib/play/seat";
import { playedIn } from "@/lib/show/rulings";
import type { Turn } from "@/lib/show/view";
import { isRight } from "@/lib/play/marks/grade";
import { isResponse } from "@/lib/play/marks/outcome";
import styles from "./Results.module.css";

/** A link for remembered players who missed something. It ignores rulings, so it stays put. */
export function PractiseLink({
  turns,
  seats,
}: {
  turns: Turn[];
  seats: Seats;
}): ReactElement | null {
  const t = useTranslations("results");
  const missed = turns
    .flatMap(playedIn)
    .filter(({ playerId }) => seats[playerId]?.portrait)
    .filter(({ outcome }) =>
      isResponse(outcome)
        ? !isRight(outcome.judged) || outcome.judged.close
        : outcome.kind === "passed",
    );
  const [first, second] = new Set(missed.map(({ playerId }) => playerId));
  if (!first) return null;
  return (
    <LinkButton
      href={second ? "/practice" : `/practice?player=${first}`}
      icon="undo"
      className={classes(styles.practise, "screen-only")}
    >
      {t("practise")}
    </LinkButton>
  );
}
