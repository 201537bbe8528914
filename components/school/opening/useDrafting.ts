import { useState } from "react";
import { useCarrying } from "@/components/sync/upgrade";
import type { Refusal } from "@/lib/common/result";
import { FIELD_OF, usualFor } from "@/lib/school/opening/draft";
import type { RoomDraft } from "@/lib/school/opening/draft";
import { isRuledOut, stockOf, usualWay } from "@/lib/school/opening/ways";
import type { Stock } from "@/lib/school/opening/ways";
import type { OfferedQuiz } from "@/lib/server/school/opening/offered-quizzes";

/** What the parts of the room's form share. */
export interface Drafting {
  draft: RoomDraft;
  /** The draft's quizzes, and what they hold. */
  picked: OfferedQuiz[];
  stock: Stock;
  set: (changes: Partial<RoomDraft>) => void;
  errorAt: (field: keyof RoomDraft) => string | undefined;
}

export function fieldOf({ code }: Refusal): keyof RoomDraft | undefined {
  return Object.entries(FIELD_OF).find(([problem]) => problem === code)?.[1];
}

/** Settings that the teacher has left alone follow the quizzes, and whether it is homework. */
export function useDrafting(
  first: RoomDraft,
  quizzes: OfferedQuiz[],
  isWayChosen: boolean,
): Omit<Drafting, "errorAt"> {
  const [draft, setDraft] = useState(first);
  const [chosen, setChosen] = useState<ReadonlySet<string>>(new Set(isWayChosen ? ["way"] : []));
  useCarrying(
    "room",
    () => ({ draft, chosen: [...chosen] }),
    (carried) => {
      // JSON has turned a half-typed time into null.
      const whole = Object.entries(carried.draft).filter(([, value]) => value !== null);
      setDraft({ ...first, ...Object.fromEntries(whole) });
      setChosen(new Set(carried.chosen));
    },
  );

  const quizzesWith = (quizIds: string[]): OfferedQuiz[] =>
    quizIds.flatMap((quizId) => quizzes.filter(({ id }) => id === quizId));

  function wayFor(quizIds: string[]): RoomDraft["way"] {
    const stock = stockOf(quizzesWith(quizIds));
    return chosen.has("way") && !isRuledOut(draft.way, stock) ? draft.way : usualWay(stock);
  }

  function set(changes: Partial<RoomDraft>): void {
    const { isHomework, quizIds } = changes;
    const firstQuiz = quizzes.find(({ id }) => id === quizIds?.[0] && id !== draft.quizIds[0]);
    setChosen(new Set([...chosen, ...Object.keys(changes)]));
    setDraft({
      ...draft,
      ...(isHomework !== undefined && usualFor(isHomework, chosen)),
      ...(firstQuiz && !chosen.has("marking") && { marking: firstQuiz.marking }),
      ...(quizIds && { way: wayFor(quizIds) }),
      ...changes,
    });
  }

  const picked = quizzesWith(draft.quizIds);
  return { draft, set, picked, stock: stockOf(picked) };
}
