import { useEffect, useEffectEvent, useRef, useState } from "react";
import { request } from "@/components/sync/request";
import type { Sorting } from "@/lib/judge/learning/sorting";
import { answersIn, batchesFrom, sortingOrderFor } from "@/lib/school/results/desk/batches";
import type { Batch, Tray } from "@/lib/school/results/desk/batches";
import type { Pile } from "@/lib/school/results/desk/piles";

const PATIENCE_MS = 15_000;

interface Sorted {
  /** The latest that the server has given, if it has given any. */
  batches: Batch[] | undefined;
  /** Nothing better is on its way. */
  isSettled: boolean;
}

/** Has a tray sorted again whenever it changes, one request at a time. A failure keeps the order. */
export function useSorting(roomId: string, pile: Pile, tray: Tray, apart: string[]): Sorted {
  const [known, setKnown] = useState<Record<string, { asked: string; batches?: Batch[] }>>({});
  const isAsking = useRef(false);
  const { order, wordings } = sortingOrderFor(pile, tray, apart);
  const [key, asked] = [`${pile.key} ${tray}`, JSON.stringify(order)];
  const isSettled = known[key]?.asked === asked || answersIn(pile, tray).length === 0;

  const ask = useEffectEvent(async () => {
    isAsking.current = true;
    const url = `/api/rooms/${roomId}/sorting`;
    const reply = await request<Sorting>(url, { body: order, patienceMs: PATIENCE_MS });
    isAsking.current = false;
    setKnown((all) => {
      const batches = reply.ok ? batchesFrom(reply.value, wordings) : all[key]?.batches;
      return { ...all, [key]: { asked, batches } };
    });
  });
  useEffect(() => {
    if (!isSettled && !isAsking.current) void ask();
  }, [isSettled, known, key, asked]);

  return { batches: known[key]?.batches, isSettled };
}
