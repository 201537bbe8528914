"use client";

import { usePathname, useRouter } from "next/navigation";
import { useEffect } from "react";
import { Outbox } from "@/components/sync/outbox";
import { editsAddress, quizzesWithUnsentEdits } from "./unsaved";

/** Sends what a closed editor left unsent, so that a quiz is printed, shared and played whole. */
export function LeftEdits(): null {
  const path = usePathname();
  const router = useRouter();
  useEffect(() => {
    const stops = quizzesWithUnsentEdits()
      .filter((quizId) => path !== `/quizmaster/quiz/${quizId}`)
      .map((quizId) => {
        const outbox = new Outbox(editsAddress(quizId));
        // Closed at once, so that a refusal stays in storage for the editor to show.
        outbox.open(() => undefined);
        outbox.close();
        return outbox.subscribe(() => outbox.state.pending.length === 0 && router.refresh());
      });
    return () => stops.forEach((stop) => stop());
  }, [path, router]);
  return null;
}
