import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import type { RoundMove } from "@/lib/play/round/moves";
import { earnsPoint } from "@/lib/play/round/round";
import type { RoundView } from "@/lib/play/round/view";

interface Props {
  round: RoundView;
  onMove: (move: RoundMove) => void;
}

/** The press that ended a round cannot be taken back, so a question master may overturn it. */
export function LastVerdict({ round: { previous, step }, onMove }: Props): ReactElement | null {
  const t = useTranslations("master.afterAll");
  if (previous === "passed" || previous?.outcome.kind !== "answered") return null;
  const counts = !earnsPoint(previous.outcome);
  return (
    <Button
      tone="quiet"
      icon="undo"
      onClick={(event) => event.detail < 2 && onMove({ type: "rule", question: step - 1, counts })}
    >
      {t(counts ? "count" : "discount")}
    </Button>
  );
}
