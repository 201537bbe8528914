import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import type { RoundMove } from "@/lib/play/round/moves";
import type { RoundView } from "@/lib/play/round/view";
import { isResponse, overturning } from "@/lib/play/marks/outcome";

interface Props {
  round: RoundView;
  onMove: (move: RoundMove) => void;
}

/** The press that ended a round cannot be taken back, so a question master may overturn it. */
export function LastVerdict({ round: { previous, step }, onMove }: Props): ReactElement | null {
  const t = useTranslations("master.afterAll");
  const outcome = typeof previous === "object" && previous.outcome;
  if (!outcome || !isResponse(outcome) || outcome.cameLate) return null;
  const marks = overturning(outcome);
  return (
    <Button
      tone="quiet"
      icon="undo"
      onClick={(event) => event.detail < 2 && onMove({ type: "rule", question: step - 1, marks })}
    >
      {t(outcome.kind === "right" ? "discount" : "count")}
    </Button>
  );
}
