import { createContext, use, useEffect, useEffectEvent, useMemo, useState } from "react";
import type { ReactElement, ReactNode } from "react";
import { isPassing } from "@/components/sync/outbox";
import { useOutbox } from "@/components/sync/useOutbox";
import type { Refusal } from "@/lib/common/result";
import type { Seen } from "@/lib/play/game";
import { adjusted, rulingsFrom, withRuling } from "@/lib/play/marks/ruling";
import type { Adjustment, Rulings } from "@/lib/play/marks/ruling";
import type { RoomResults } from "@/lib/school/results/results";
import type { TeacherMove } from "@/lib/school/room/views";

type Move = Extract<TeacherMove, { type: "adjust" | "adjustAll" }>;

interface Adjuster {
  /** With the changes that are still on their way. */
  rulings: Rulings;
  /** Never waits. The change is kept in the browser until the server has it. */
  adjust: (adjustment: Adjustment) => void;
  /** Several changes to wordings, which are stored together or not at all. */
  adjustAll: (adjustments: Adjustment[]) => void;
  unsent: number;
  /** The unsent changes will go by themselves, once the server answers. */
  isHeldUp: boolean;
  /** Why the latest change was not made. */
  refusal: Refusal | undefined;
}

const AdjusterContext = createContext<Adjuster | undefined>(undefined);

export function useAdjuster(): Adjuster {
  const adjuster = use(AdjusterContext);
  if (!adjuster) throw new Error("This belongs inside <Adjusting>.");
  return adjuster;
}

interface Props {
  results: Pick<RoomResults, "roomId" | "version" | "rulings">;
  /** Asks for the results again. */
  look: () => void;
  children: ReactNode;
}

/** Sends a teacher's marks and comments. It holds its own state, so a key press redraws no table. */
export function Adjusting({ results, look, children }: Props): ReactElement {
  const [saved, setSaved] = useState<{ move: Move; version: number }[]>([]);
  const [refused, setRefused] = useState<Refusal>();
  const isUnseen = ({ version }: { version: number }): boolean => version > results.version;
  const { pending, trouble, send } = useOutbox<Move, Seen<unknown>>(
    `/api/rooms/${results.roomId}`,
    ({ version, refusal }, move) => {
      if (refusal) return setRefused(refusal);
      setSaved((earlier) => [...earlier.filter(isUnseen), { move, version }]);
    },
  );

  const isBehind = pending.length === 0 && saved.some(isUnseen);
  const catchUp = useEffectEvent(look);
  useEffect(() => {
    if (isBehind) catchUp();
  }, [isBehind]);

  const rulings = useMemo(() => {
    const unseen = saved.filter(({ version }) => version > results.version);
    return [...unseen.map(({ move }) => move), ...pending]
      .flatMap((move) => (move.type === "adjust" ? move : move.adjustments))
      .reduce(
        (all, change) => withRuling(all, adjusted(all, change)),
        rulingsFrom(results.rulings),
      );
  }, [results.rulings, results.version, saved, pending]);

  function make(move: Move): void {
    setRefused(undefined);
    send(move);
  }

  const adjuster: Adjuster = {
    rulings,
    adjust: (adjustment) => make({ type: "adjust", ...adjustment }),
    adjustAll: (adjustments) => make({ type: "adjustAll", adjustments }),
    unsent: pending.length,
    isHeldUp: isPassing(trouble),
    refusal: trouble && !isPassing(trouble) ? { code: trouble } : refused,
  };
  return <AdjusterContext value={adjuster}>{children}</AdjusterContext>;
}
