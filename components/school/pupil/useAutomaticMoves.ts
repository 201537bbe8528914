import { useEffect, useState } from "react";
import { useIsVisible } from "@/components/sync/useIsVisible";
import { forgetDraft, readDraft } from "@/components/play/round/useDraft";
import type { PupilPlay } from "./seat";

/** A page that waited for a live room's start begins with the class. Says whether it is doing so. */
export function useStartTogether({ view, send }: PupilPlay): boolean {
  const { room, attempt, mayBegin } = view;
  const [hasWaited, setWaited] = useState(false);
  const isWaiting = !room.settings.homework && ["lobby", "countdown"].includes(room.phase);
  if (isWaiting && !hasWaited) setWaited(true);
  const isStarting = useIsVisible() && hasWaited && mayBegin && !attempt;
  useEffect(() => {
    if (isStarting) send({ type: "begin", number: 1 });
  }, [isStarting, send]);
  return isStarting;
}

/** Text that the end of the round caught in the field goes to the teacher, who may count it. */
export function useLateAnswer({ view: { attempt }, send }: PupilPlay): void {
  const round = attempt?.kind === "quiz" ? attempt.view : undefined;
  const wasCutShort = round?.status === "over" && ["time", "closed"].includes(round.reason);
  const [attemptId, question] = [attempt?.id, wasCutShort ? round.step - 1 : undefined];
  useEffect(() => {
    if (attemptId === undefined || question === undefined) return;
    const typed = readDraft(attemptId);
    if (typed === "") return;
    send({ type: "quiz", attemptId, move: { type: "answer", question, typed } });
    forgetDraft();
  }, [attemptId, question, send]);
}
