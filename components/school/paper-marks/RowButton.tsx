import { useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { sendAsTeacher } from "@/components/school/room/useTeacher";
import { Button } from "@/components/ui/Button";
import type { Refusal } from "@/lib/common/result";
import { isAbsent } from "@/lib/school/paper-marks/grid";
import type { GridRow, RowChange } from "@/lib/school/paper-marks/grid";
import type { Grid } from "./useGrid";

interface Props {
  grid: Grid;
  row: GridRow;
  onRefused: (refusal: Refusal) => void;
}

/** Clears a row or undoes that, or takes away a name that has no marks. Key it by the pupil. */
export function RowButton({ grid, row, onRefused }: Props): ReactElement | null {
  const t = useTranslations();
  const [undo, setUndo] = useState<RowChange>();
  const { playerId, version } = row;
  const entered = row.marks.flatMap((marks, question) =>
    marks === null || row.answered.includes(question) ? [] : { question, marks },
  );

  function clear(): void {
    setUndo({ playerId, version, marks: entered });
    grid.change({ playerId, version, marks: entered.map((one) => ({ ...one, marks: null })) });
  }

  async function remove(): Promise<void> {
    const { refusal } = await sendAsTeacher(grid.roomId, {
      type: "remove",
      playerId,
      isRemoved: true,
    });
    if (refusal) onRefused(refusal);
    else await grid.look();
  }

  // The second click of a double one would land on the button that has taken this one's place.
  const button = (icon: "bin" | "undo" | "cross", text: string, act: () => void): ReactElement => (
    <Button tone="quiet" icon={icon} onClick={({ detail }) => detail < 2 && act()}>
      {text}
    </Button>
  );
  if (entered.length > 0) return button("bin", t("paperMarks.clear"), clear);
  if (undo) return button("undo", t("common.undo"), () => grid.change(undo));
  return row.isGuest && isAbsent(row) ? button("cross", t("paperMarks.remove"), remove) : null;
}
