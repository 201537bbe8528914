import { useState } from "react";
import { useCarrying } from "@/components/sync/upgrade";
import type { Refusal } from "@/lib/common/result";
import { FIELD_OF, usualFor } from "@/lib/school/opening/draft";
import type { RoomDraft } from "@/lib/school/opening/draft";
import type { StoredQuiz } from "@/lib/server/quiz/quizzes";

/** What the parts of the room's form share. */
export interface Drafting {
  draft: RoomDraft;
  set: (changes: Partial<RoomDraft>) => void;
  errorAt: (field: keyof RoomDraft) => string | undefined;
}

export function fieldOf({ code }: Refusal): keyof RoomDraft | undefined {
  return Object.entries(FIELD_OF).find(([problem]) => problem === code)?.[1];
}

/** Settings that the teacher has left alone follow the first quiz, and whether it is homework. */
export function useDrafting(first: RoomDraft, quizzes: StoredQuiz[]): Omit<Drafting, "errorAt"> {
  const [draft, setDraft] = useState(first);
  const [chosen, setChosen] = useState<ReadonlySet<string>>(new Set());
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

  function set(changes: Partial<RoomDraft>): void {
    const { isHomework, quizIds } = changes;
    const firstQuiz = quizzes.find(({ id }) => id === quizIds?.[0] && id !== draft.quizIds[0]);
    setChosen(new Set([...chosen, ...Object.keys(changes)]));
    setDraft({
      ...draft,
      ...(isHomework !== undefined && usualFor(isHomework, chosen)),
      ...(firstQuiz && !chosen.has("marking") && { marking: firstQuiz.marking }),
      ...changes,
    });
  }

  return { draft, set };
}
