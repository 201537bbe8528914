import { createContext, use, useState } from "react";
import type { MouseEvent } from "react";
import { sendAsTeacher } from "@/components/school/room/useTeacher";
import { failureOf } from "@/components/sync/call-failure";
import { useRefusalWords } from "@/components/sync/useRefusalWords";
import { STALE } from "@/lib/play/game";
import type { Refusal, Result } from "@/lib/common/result";
import type { Amending } from "@/lib/school/results/amendment";
import type { RoomResults } from "@/lib/school/results/results";
import type { Ruling } from "@/lib/play/marks/ruling";

export interface ResultsActions {
  amendQuiz: (roomId: string, amending: Amending) => Promise<Refusal | undefined>;
  makeRevision: (roomId: string) => Promise<Result<string>>;
}

/** What every part of the results page works with. */
export interface Desk extends ResultsActions {
  results: RoomResults;
  reread: () => Promise<void>;
}

export const DeskContext = createContext<Desk | undefined>(undefined);

export function useDesk(): Desk {
  const desk = use(DeskContext);
  if (!desk) throw new Error("This belongs on the results page.");
  return desk;
}

interface Press {
  "aria-disabled": boolean;
  onClick: (event: MouseEvent) => void;
}

interface Presses {
  /** The props of a button that does this, and then shows the results as they have become. */
  doing: (work: () => Promise<Refusal | undefined>) => Press;
  ruling: (ruling: Ruling) => Press;
  failure: string | undefined;
}

export function usePresses(): Presses {
  const { results, reread } = useDesk();
  const wordsFor = useRefusalWords("marks");
  const [isBusy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<Refusal>();

  const doing: Presses["doing"] = (work) => ({
    "aria-disabled": isBusy,
    async onClick({ detail }) {
      // The second half of a double click would land on the Undo that the first half put there.
      if (isBusy || detail > 1) return;
      setBusy(true);
      const refused = await work().catch(async (error) => ({ code: await failureOf(error) }));
      // A stale ruling is one that already stands.
      setRefusal(refused?.code === STALE ? undefined : refused);
      await reread();
      setBusy(false);
    },
  });
  return {
    doing,
    ruling: (ruling) =>
      doing(async () => (await sendAsTeacher(results.roomId, { type: "rule", ...ruling })).refusal),
    failure: refusal && wordsFor(refusal),
  };
}
